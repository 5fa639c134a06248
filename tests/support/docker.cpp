#include "tests/support/docker.hpp"

#include <linux/capability.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <sstream>
#include <string>

namespace judge::testing {
namespace {

constexpr const char* denied_calls = R"(
  acct add_key bpf clock_settime delete_module fanotify_init finit_module fsconfig fsmount fsopen
  fspick get_mempolicy init_module io_uring_enter io_uring_register io_uring_setup ioperm iopl kcmp
  kexec_file_load kexec_load keyctl lookup_dcookie mbind migrate_pages mount mount_setattr
  move_mount move_pages open_by_handle_at open_tree perf_event_open pidfd_getfd pivot_root
  process_madvise quotactl quotactl_fd reboot request_key set_mempolicy setdomainname sethostname
  setns settimeofday swapoff swapon sysfs syslog umount2 unshare uselib userfaultfd ustat vhangup
  vmsplice)";

constexpr std::array kept_capabilities = {
    CAP_AUDIT_WRITE, CAP_CHOWN,  CAP_DAC_OVERRIDE, CAP_FOWNER,           CAP_FSETID,
    CAP_KILL,        CAP_MKNOD,  CAP_NET_RAW,      CAP_NET_BIND_SERVICE, CAP_SETFCAP,
    CAP_SETGID,      CAP_SETUID, CAP_SETPCAP,      CAP_SYS_CHROOT};

// The next exec takes away what is not in the bounding set.
bool drop_capabilities() {
  for (int capability = 0; ::prctl(PR_CAPBSET_READ, capability) >= 0; ++capability) {
    const bool kept = std::ranges::count(kept_capabilities, capability) > 0;
    if (!kept && ::prctl(PR_CAPBSET_DROP, capability) != 0) return false;
  }
  return true;
}

}  // namespace

bool restrict_as_docker_does(bool without_landlock) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  int faults = 0;
  std::istringstream calls(denied_calls);
  for (std::string call; calls >> call;) {
    const int number = seccomp_syscall_resolve_name(call.c_str());
    if (number >= 0) faults |= seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), number, 0);
  }
  faults |= seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
  if (without_landlock) {
    faults |=
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
  }
  for (const scmp_datum_t flag : {CLONE_NEWNS, CLONE_NEWUTS, CLONE_NEWIPC, CLONE_NEWUSER,
                                  CLONE_NEWPID, CLONE_NEWNET, CLONE_NEWCGROUP}) {
    const scmp_arg_cmp has_flag{0, SCMP_CMP_MASKED_EQ, flag, flag};
    faults |= seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(clone), 1, &has_flag);
  }
  faults |= seccomp_load(filter);
  seccomp_release(filter);
  return faults == 0 && (::geteuid() != 0 || drop_capabilities());
}

}  // namespace judge::testing
