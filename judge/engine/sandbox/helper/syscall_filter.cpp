#include "engine/sandbox/helper/syscall_filter.hpp"

#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <initializer_list>
#include <memory>

#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

// Stands for the program's pid until that is known. No real pid is so large.
constexpr std::uint32_t kOwnPid = 0x5e1f0000;

// Calls are named in text, so that one which this architecture lacks is simply skipped.
class Rules {
 public:
  Rules() {
    if (!context_) fail("create a system-call filter");
    require(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
  }

  void deny(std::initializer_list<const char*> calls, int error = EPERM) {
    for (const char* call : calls) deny_if(call, {}, error);
  }

  void deny_if(const char* call, std::initializer_list<scmp_arg_cmp> conditions,
               int error = EPERM) {
    add(SCMP_ACT_ERRNO(error), call, conditions);
  }

  void ask_supervisor_if(const char* call, std::initializer_list<scmp_arg_cmp> conditions) {
    add(SCMP_ACT_NOTIFY, call, conditions);
  }

  std::vector<sock_filter> compile() const {
    const UniqueFd file(check(::memfd_create("filter", MFD_CLOEXEC), "create a file in memory"));
    require(seccomp_export_bpf(context_.get(), file.get()));
    const std::string bytes = read_from_start(file.get());
    std::vector<sock_filter> program(bytes.size() / sizeof(sock_filter));
    std::memcpy(program.data(), bytes.data(), bytes.size());
    return program;
  }

 private:
  void add(std::uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> conditions) {
    const int number = seccomp_syscall_resolve_name(call);
    if (number == __NR_SCMP_ERROR) require(-ENOSYS, call);
    if (number < 0) return;
    require(seccomp_rule_add_array(context_.get(), action, number, conditions.size(),
                                   conditions.begin()),
            call);
  }

  static void require(int result, const char* call = "") {
    errno = -result;
    check(result, "build the system-call filter", call);
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ALLOW), seccomp_release};
};

scmp_arg_cmp bits(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

// The kernel reads 32 bits of an int, so junk in the upper half must not slip past the comparison.
scmp_arg_cmp equals(unsigned argument, std::uint32_t value) {
  return bits(argument, UINT32_MAX, value);
}

scmp_arg_cmp differs(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_NE, value, 0};
}

void deny_kernel_surface(Rules& rules) {
  rules.deny({"io_uring_setup",
              "io_uring_enter",
              "io_uring_register",
              "io_setup",
              "bpf",
              "perf_event_open",
              "userfaultfd",
              "add_key",
              "request_key",
              "keyctl",
              "modify_ldt",
              "memfd_secret",
              "vmsplice",
              "inotify_init",
              "inotify_init1",
              "fanotify_init",
              "name_to_handle_at",
              "open_by_handle_at",
              "quotactl",
              "quotactl_fd",
              "syslog",
              "mq_open"},
             ENOSYS);
  // A user namespace would bring capabilities. The flags of clone3 are out of a filter's sight.
  rules.deny({"clone3"}, ENOSYS);
  rules.deny({"unshare", "setns"});
  rules.deny_if("clone", {bits(0, CLONE_NEWUSER, CLONE_NEWUSER)});
  // These would stall the whole machine's disks.
  rules.deny({"sync", "syncfs"});
}

// Runtimes use connected pairs internally. A datagram pair could be aimed at any address.
void deny_network(Rules& rules) {
  rules.deny({"socket", "connect", "bind", "listen", "setsockopt"});
  rules.deny_if("socketpair", {differs(0, AF_UNIX)});
  for (const int type : {SOCK_DGRAM, SOCK_RAW}) rules.deny_if("socketpair", {bits(1, 0xf, type)});
}

void deny_reaching_other_processes(Rules& rules) {
  rules.deny({"ptrace", "process_vm_readv", "process_vm_writev", "process_madvise", "pidfd_getfd",
              "kcmp", "migrate_pages", "move_pages"});
  // A lowered priority would also prolong the run, whose waits for a core are not counted. nice()
  // is harmless elsewhere, so it seems to work.
  rules.deny({"setpriority"}, 0);
  rules.deny({"ioprio_set", "sched_setscheduler", "sched_setparam", "sched_setattr"});
  rules.deny_if("prlimit64", {differs(0, 0)});
  rules.deny_if("sched_setaffinity", {differs(0, 0)});
  rules.deny_if("fcntl", {equals(1, F_SETLEASE)});
}

// A lock on a shared library would be a signal to other runs. A change of mode, which an access
// list also makes, would let a program write to its copy of the input.
void deny_locks_and_modes(Rules& rules) {
  rules.deny({"flock", "chmod", "fchmod", "fchmodat", "setxattr", "lsetxattr", "fsetxattr"});
  for (const int command : {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW}) {
    rules.deny_if("fcntl", {equals(1, command)});
  }
}

// Without a cgroup, only what shows in a process's own figures can be measured.
void deny_unmeasured_memory(Rules& rules) {
  rules.deny({"memfd_create", "shmget", "msgget", "semget"}, ENOSYS);
  rules.deny_if("mmap", {bits(3, MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS)});
  rules.deny_if("fcntl", {equals(1, F_SETPIPE_SZ)});
}

// The helper's own clones each make a namespace, which a program lacks the capability to do.
void deny_child_processes(Rules& rules) {
  rules.deny({"fork", "vfork"});
  rules.deny_if("clone", {bits(0, CLONE_THREAD | CLONE_NEWPID | CLONE_NEWIPC, 0)});
}

// Landlock guards what files hold, but not their modes, owners or dates.
void deny_changing_host_files(Rules& rules, Policy policy) {
  rules.deny({"chown", "fchown", "lchown", "fchownat", "removexattr", "lremovexattr",
              "fremovexattr", "truncate"});
  rules.deny({"getxattr", "lgetxattr", "listxattr", "llistxattr"}, EOPNOTSUPP);
  // Tools take a failure of these as fatal, and nothing depends on their effect.
  const int error = policy == Policy::tool ? 0 : EPERM;
  rules.deny({"utime", "utimes", "utimensat", "futimesat"}, error);
  if (policy == Policy::tool) {
    rules.deny({"chmod", "fchmod", "fchmodat"}, error);
    rules.deny({"setxattr", "lsetxattr", "fsetxattr"}, EOPNOTSUPP);
  }
  // Other modes take room without a file growing, so its size limit does not stop them.
  rules.deny_if("fallocate", {differs(1, 0)}, EOPNOTSUPP);

  rules.deny({"openat2"}, ENOSYS);
  for (const auto& [call, flags] : {std::pair("open", 1), std::pair("openat", 2)}) {
    // Before Linux 6.2, Landlock lets these two truncate a file that may not be written.
    rules.deny_if(call, {bits(flags, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC)}, EACCES);
    rules.deny_if(call, {bits(flags, O_ACCMODE, O_ACCMODE)}, EACCES);
    rules.ask_supervisor_if(call, {bits(flags, O_TMPFILE, O_TMPFILE)});
  }
  if (policy == Policy::tool) return;
  for (const char* call : {"unlink", "unlinkat", "rename", "renameat", "renameat2"}) {
    rules.ask_supervisor_if(call, {});
  }
}

// What namespaces would have put out of reach.
void deny_host_processes(Rules& rules) {
  rules.deny({"shmat", "shmctl", "msgsnd", "msgrcv", "msgctl", "semop", "semtimedop", "semctl",
              "mq_unlink"},
             ENOSYS);
  // The run is ended through its process group, or by the death of its supervisor.
  rules.deny({"setsid", "setpgid"});
  rules.deny_if("prctl", {equals(0, PR_SET_PDEATHSIG)});
  for (const int command : {F_SETOWN, F_SETOWN_EX, F_NOTIFY}) {
    rules.deny_if("fcntl", {equals(1, command)});
  }
}

void deny_signals_to_others(Rules& rules) {
  rules.deny({"pidfd_send_signal"}, ENOSYS);
  for (const char* call : {"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"}) {
    rules.deny_if(call, {differs(0, kOwnPid)});
  }
}

// Each driver and file system has requests of its own, some of which change a file that was opened
// for reading. Programs need only these.
std::vector<sock_filter> refuse_unusual_ioctls() {
  constexpr std::array<std::uint32_t, 6> kUsual = {TCGETS,  TIOCGWINSZ, FIONREAD,
                                                   FIONBIO, FIOCLEX,    FIONCLEX};
  static_assert(std::endian::native == std::endian::little, "the low half of an argument is read");
  auto left = static_cast<std::uint8_t>(kUsual.size());
  std::vector<sock_filter> code = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_ioctl, 0, kUsual.size() + 2),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[1]))};
  for (const std::uint32_t request : kUsual) {
    code.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, request, left--, 0));
  }
  code.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOTTY));
  return code;
}

// A deny-list cannot judge calls that were invented after it, so they do not exist.
std::vector<sock_filter> refuse_newer_calls() {
  constexpr std::uint32_t kNewestKnown = SYS_pidfd_open + 16;  // Linux 5.17, on every architecture
  return {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
          BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, kNewestKnown, 0, 1),
          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)};
}

}  // namespace

SyscallFilter::SyscallFilter(Isolation level, Policy policy, bool signals_are_confined)
    : program_(refuse_newer_calls()) {
  Rules rules;
  deny_kernel_surface(rules);
  deny_network(rules);
  deny_reaching_other_processes(rules);
  if (policy == Policy::solution) deny_locks_and_modes(rules);
  if (!has_cgroups(level)) deny_unmeasured_memory(rules);
  if (!has_cgroups(level) && policy == Policy::solution) deny_child_processes(rules);
  if (level == Isolation::landlock) {
    deny_changing_host_files(rules, policy);
    deny_host_processes(rules);
  }
  if (!signals_are_confined) deny_signals_to_others(rules);
  for (const std::vector<sock_filter>& part : {refuse_unusual_ioctls(), rules.compile()}) {
    program_.insert(program_.end(), part.begin(), part.end());
  }
  for (std::size_t i = 0; i < program_.size(); ++i) {
    if (program_[i].k == kOwnPid) own_pid_places_.push_back(i);
  }
}

long SyscallFilter::install(unsigned flags) noexcept {
  const sock_fprog program{static_cast<unsigned short>(program_.size()), program_.data()};
  if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return -1;
  // Without SPEC_ALLOW, older kernels slow a filtered program down, and with it the measured time.
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW | flags,
                   &program);
}

bool SyscallFilter::load() noexcept {
  return install(0) == 0;
}

bool SyscallFilter::load_in_program(UniqueFd& listener) noexcept {
  for (const std::size_t place : own_pid_places_) program_[place].k = ::getpid();
  listener.reset(install(SECCOMP_FILTER_FLAG_NEW_LISTENER));
  if (listener || errno != EBUSY) return static_cast<bool>(listener);

  // A process can have one listener, and the container's manager has taken it.
  for (sock_filter& step : program_) {
    if (step.code == (BPF_RET | BPF_K) && step.k == SECCOMP_RET_USER_NOTIF) {
      step.k = SECCOMP_RET_ALLOW;
    }
  }
  return load();
}

}  // namespace judge::helper
