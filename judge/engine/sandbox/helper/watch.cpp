#include "engine/sandbox/helper/watch.hpp"

#include <poll.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

constexpr double kCpuOverrun = 1.1;

class Watch {
 public:
  Watch(const Cell& cell, const Limits& limits, pid_t program, Clock::time_point start,
        OwnTime& own_time)
      : cell_(cell), limits_(limits), program_(program), start_(start), own_time_(own_time) {
    sigset_t signals;
    ::sigemptyset(&signals);
    ::sigaddset(&signals, SIGCHLD);
    child_events_.reset(check(::signalfd(-1, &signals, SFD_CLOEXEC), "watch the program"));
  }

  // Empty when the program ended by itself.
  std::optional<Ending> wait_for_end(const protocol::Channel& channel) {
    const Duration interval = std::min(cell_.accounts->poll_interval(), own_time_.interval());
    int requests = cell_.confinement->requests(program_);
    for (Duration next_check = interval;;) {
      const auto pause =
          std::chrono::ceil<std::chrono::milliseconds>(next_check - elapsed_since(start_));
      std::array<pollfd, 4> watched = {{{child_events_.get(), POLLIN},
                                        {channel.fd(), POLLIN},
                                        {requests, POLLIN},
                                        {own_time_.link(), POLLIN}}};
      if (::poll(watched.data(), watched.size(), std::max<int>(pause.count(), 0)) < 0 &&
          errno != EINTR) {
        fail("wait for the program");
      }
      if (watched[0].revents != 0 && has_program_ended()) return std::nullopt;
      if (watched[1].revents != 0) return Ending::cancelled;  // the helper reads the message later
      if ((watched[2].revents & POLLIN) != 0) cell_.confinement->answer_request();
      if ((watched[2].revents & POLLHUP) != 0) requests = -1;
      if (watched[3].revents != 0) own_time_.hear();
      if (elapsed_since(start_) >= next_check) {
        if (const std::optional<Ending> limit = passed_limit()) return limit;
        next_check = elapsed_since(start_) + interval;
      }
    }
  }

  // Returns the program's status.
  int end_all_processes() const {
    cell_.confinement->kill_all(program_);
    int program_status = 0;
    int status = 0;
    for (pid_t pid = 0; (pid = ::waitpid(-1, &status, __WALL)) > 0;) {
      if (pid == program_) program_status = status;
    }
    return program_status;
  }

 private:
  // Reaps orphans on the way. The program is left a zombie, so that its pid stays its own.
  bool has_program_ended() const {
    signalfd_siginfo event{};
    check(::read(child_events_.get(), &event, sizeof event), "watch the program");
    for (;;) {
      siginfo_t child{};
      check(::waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT | __WALL), "watch the program");
      if (child.si_pid == 0 || child.si_pid == program_) return child.si_pid != 0;
      ::waitpid(child.si_pid, nullptr, __WALL);
    }
  }

  std::optional<Ending> passed_limit() {
    const Reading reading = cell_.accounts->read(program_);
    if (reading.out_of_memory) return Ending::memory_limit;
    if (cell_.confinement->is_folder_overfull()) return Ending::signalled;
    if (reading.cpu_time > scaled(limits_.cpu_time, kCpuOverrun)) return Ending::cpu_limit;
    own_time_.update(reading.cpu_time);
    if (std::min(own_time_.total(), elapsed_since(start_)) > limits_.wall_time)
      return Ending::wall_limit;
    return std::nullopt;
  }

  const Cell& cell_;
  const Limits& limits_;
  pid_t program_;
  Clock::time_point start_;
  OwnTime& own_time_;
  UniqueFd child_events_;
};

}  // namespace

Usage watch(const Cell& cell, const protocol::Channel& channel, const Limits& limits, pid_t program,
            Clock::time_point start, OwnTime& own_time) {
  Watch watch(cell, limits, program, start, own_time);
  const std::optional<Ending> stopped = watch.wait_for_end(channel);
  const Duration wall_time = elapsed_since(start);
  const int status = watch.end_all_processes();
  const Reading reading = cell.accounts->read_final();

  Usage usage{.ending = stopped.value_or(WIFSIGNALED(status) ? Ending::signalled : Ending::exited),
              .exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
              .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
              .cpu_time = reading.cpu_time,
              .wall_time = wall_time,
              .memory_bytes = reading.peak_memory_bytes,
              .core_wait = own_time.core_wait()};
  if (stopped == Ending::cancelled) return usage;
  if (stopped == Ending::signalled || cell.confinement->is_folder_overfull()) {
    usage.ending = Ending::signalled;
    usage.signal = SIGXFSZ;  // as the kernel has it for one file that is too large
  }
  if (reading.cpu_time > limits.cpu_time) usage.ending = Ending::cpu_limit;
  if (reading.out_of_memory) usage.ending = Ending::memory_limit;
  return usage;
}

}  // namespace judge::helper
