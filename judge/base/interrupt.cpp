#include "base/interrupt.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdint>

#include "base/error.hpp"

namespace judge {
namespace {

std::atomic<int> caught_signal = 0;
int wake_fd = -1;

void on_signal(int signal) {
  caught_signal = signal;
  const std::uint64_t one = 1;
  [[maybe_unused]] const ssize_t written = ::write(wake_fd, &one, sizeof one);
}

void set_handler(int signal, void (*handler)(int), int flags) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  if (::sigaction(signal, &action, nullptr) != 0) throw_errno(msg("cannot set a signal handler"));
}

bool is_ignored(int signal) {
  struct sigaction current {};
  return ::sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_IGN;
}

}  // namespace

void install_signal_handlers() {
  wake_fd = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  if (wake_fd < 0) throw_errno(msg("cannot create an event descriptor"));
  // No SA_RESTART: a read from the terminal has to return.
  set_handler(SIGINT, on_signal, SA_RESETHAND);
  set_handler(SIGTERM, on_signal, SA_RESETHAND);
  if (!is_ignored(SIGHUP)) set_handler(SIGHUP, on_signal, SA_RESETHAND);  // as under nohup
  set_handler(SIGPIPE, SIG_IGN, 0);
  set_handler(SIGXFSZ, SIG_IGN, 0);
  set_handler(SIGCHLD, SIG_DFL, 0);
}

void throw_if_interrupted() {
  if (const int signal = caught_signal; signal != 0) throw Interrupted{signal};
}

void pause_for(Duration time) {
  pollfd interruption{.fd = wake_fd, .events = POLLIN};
  ::poll(&interruption, 1, static_cast<int>(to_milliseconds(time)));
  throw_if_interrupted();
}

int interrupt_fd() {
  return wake_fd;
}

}  // namespace judge
