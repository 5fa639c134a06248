#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <array>
#include <csignal>

#include "engine/sandbox/channel.hpp"
#include "engine/sandbox/helper/landlock_rules.hpp"
#include "engine/sandbox/helper/on_host.hpp"
#include "engine/sandbox/helper/syscall_filter.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

using protocol::Channel;

bool opens_a_file(int call) {
#ifdef SYS_open
  if (call == SYS_open) return true;
#endif
  return call == SYS_openat;
}

class Landlock : public OnHost {
 public:
  Landlock(const protocol::Setup& setup, std::optional<uid_t> stranger)
      : OnHost(setup, stranger),
        policy_(setup.policy),
        rules_(plan_host_view(setup)),
        filter_(setup.level, setup.policy, LandlockRules::can_confine_signals()) {
    rules_.allow_reading(OnHost::folders().files_folder);
    for (const UniqueFd& file : shared_files()) {
      rules_.allow_reading("/proc/self/fd/" + std::to_string(file.get()));
    }
    std::array<int, 2> ends{};
    check(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "create a socket");
    to_supervisor_ = Channel(UniqueFd(ends[0]));
    from_program_ = Channel(UniqueFd(ends[1]));
  }

  bool enter() noexcept override {
    UniqueFd listener;
    if (!OnHost::enter() || !rules_.enforce() || !filter_.load_in_program(listener)) return false;
    try {
      const std::array descriptors = {listener.get()};
      to_supervisor_.send(protocol::Kind::ready, {},
                          std::span(descriptors).first(listener ? 1 : 0));
      return true;
    } catch (...) {
      return false;
    }
  }

  int requests(pid_t program) override {
    // The rule for /proc/self names an inode, which the kernel would replace once it is unused.
    own_proc_.reset(::open(("/proc/" + std::to_string(program)).c_str(), O_PATH | O_CLOEXEC));
    protocol::Frame frame = from_program_.receive();
    listener_ = frame.descriptors.empty() ? UniqueFd() : std::move(frame.descriptors[0]);
    return listener_.get();
  }

  // The call's arguments are never read, so the program gains nothing by changing them meanwhile.
  void answer_request() override {
    seccomp_notif request{};
    if (::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return;
    seccomp_notif_resp response{.id = request.id};
    if (opens_a_file(request.data.nr)) {
      // tmpfile() asks for a file in /tmp, which Landlock cannot grant without all the others.
      const UniqueFd file = scratch().make_nameless_file();
      seccomp_notif_addfd gift{.id = request.id, .srcfd = static_cast<std::uint32_t>(file.get())};
      response.val = ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
      if (response.val < 0) response = {.id = request.id, .error = -errno};
    } else {
      scratch().keep_files();
      response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    }
    ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
  }

  std::vector<pid_t> processes(pid_t program) const override {
    return policy_ == Policy::solution ? std::vector{program} : OnHost::processes(program);
  }

  // The filter keeps every process of the run in the program's group.
  void kill_all(pid_t program) const override { ::kill(-program, SIGKILL); }

 private:
  Policy policy_;
  LandlockRules rules_;
  SyscallFilter filter_;
  Channel to_supervisor_{UniqueFd()};
  Channel from_program_{UniqueFd()};
  UniqueFd listener_;
  UniqueFd own_proc_;
};

}  // namespace

std::unique_ptr<Confinement> confine_by_landlock(const protocol::Setup& setup,
                                                 std::optional<uid_t> stranger) {
  LandlockRules::kernel_version();
  return std::make_unique<Landlock>(setup, stranger);
}

}  // namespace judge::helper
