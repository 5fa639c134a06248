#include <sched.h>
#include <sys/mount.h>
#include <sys/statfs.h>

#include <csignal>

#include "engine/sandbox/helper/confinement.hpp"
#include "engine/sandbox/helper/private_root.hpp"
#include "engine/sandbox/helper/syscall_filter.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

// What an ordinary user is called inside. Not 0, so that exec grants no capability.
constexpr uid_t kInnerUser = 1000;

void become_owner_of_new_namespaces() {
  const std::string inner = std::to_string(kInnerUser) + " ";
  const std::string user_map = inner + std::to_string(::geteuid()) + " 1";
  const std::string group_map = inner + std::to_string(::getegid()) + " 1";
  check(::unshare(CLONE_NEWUSER), "create a user namespace");
  write_setting("/proc/self/setgroups", "deny");
  write_setting("/proc/self/uid_map", user_map);
  write_setting("/proc/self/gid_map", group_map);
}

class Namespaces : public Confinement {
 public:
  Namespaces(const protocol::Setup& setup, std::optional<uid_t> stranger)
      : user_(stranger.value_or(kInnerUser)), filter_(setup.level, setup.policy) {
    if (!stranger) become_owner_of_new_namespaces();
    check(::unshare(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWUTS), "create namespaces");
    const std::string_view host_name = "judge";
    check(::sethostname(host_name.data(), host_name.size()), "set the host name");
    enter_private_root(setup);
  }

  protocol::Ready folders() const override { return {kFilesFolder, kWorkFolder}; }

  // Every run inherits the filter, which costs less than loading one each time.
  void seal() override {
    make_root_read_only();
    if (!filter_.load()) fail("load the system-call filter");
  }

  int supervisor_clone_flags() const override { return CLONE_NEWPID | CLONE_NEWNS; }
  int program_clone_flags() const override { return CLONE_NEWIPC; }

  void prepare_run(const Limits& limits) override {
    const unsigned long flags = MS_RDONLY | MS_NOSUID | MS_NODEV | MS_NOEXEC;
    if (::mount("proc", "/proc", "proc", flags, "hidepid=2,subset=pid") != 0) {
      check(::mount("proc", "/proc", "proc", flags, "hidepid=2"), "mount /proc");  // before 5.8
    }
    const std::string user = std::to_string(user_);
    const std::string options = "mode=700,uid=" + user + ",gid=" + user + ",size=" +
                                std::to_string(std::max<std::uint64_t>(limits.scratch_bytes, 1)) +
                                ",nr_inodes=" + std::to_string(kMaxScratchFiles);
    check(::mount("scratch", kWorkFolder, "tmpfs", MS_NOSUID | MS_NODEV, options.c_str()),
          "mount the working folder");
    check(::chdir(kWorkFolder), "enter the working folder");
  }

  bool enter() noexcept override { return true; }

  std::vector<pid_t> processes(pid_t /*program*/) const override {
    std::vector<pid_t> found;
    for (const std::string& name : names_in("/proc")) {
      if (const pid_t pid = leading_number(name); pid > 1) found.push_back(pid);
    }
    return found;
  }

  std::uint64_t scratch_bytes_used() const override {
    struct statfs scratch {};
    check(::statfs(kWorkFolder, &scratch), "examine the working folder");
    return (scratch.f_blocks - scratch.f_bfree) * scratch.f_bsize;
  }

  // The supervisor is process 1 of the run's namespace, and this reaches no further than that.
  void kill_all(pid_t /*program*/) const override {
    if (::getpid() == 1) ::kill(-1, SIGKILL);
  }

 private:
  uid_t user_;
  SyscallFilter filter_;
};

}  // namespace

std::unique_ptr<Confinement> confine_by_namespaces(const protocol::Setup& setup,
                                                   std::optional<uid_t> stranger) {
  return std::make_unique<Namespaces>(setup, stranger);
}

}  // namespace judge::helper
