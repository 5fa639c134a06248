#include "cli/watch.hpp"

#include <poll.h>

#include "base/interrupt.hpp"

namespace judge {
namespace {

constexpr int kPollMilliseconds = 150;
// An editor may empty the file before it writes it.
constexpr int kSettleMilliseconds = 40;

void pause_for(int milliseconds) {
  pollfd interruption{.fd = interrupt_fd(), .events = POLLIN};
  ::poll(&interruption, 1, milliseconds);
  throw_if_interrupted();
}

}  // namespace

void repeat_on_change(const std::function<std::string()>& state,
                      const std::function<void()>& work) {
  for (std::string seen = state();;) {
    work();
    while (state() == seen) pause_for(kPollMilliseconds);
    do {
      seen = state();
      pause_for(kSettleMilliseconds);
    } while (state() != seen);
  }
}

}  // namespace judge
