#include "cli/commands/watch.hpp"

#include "base/interrupt.hpp"

namespace judge {
namespace {

constexpr std::chrono::milliseconds kPollInterval(150);
// An editor may empty the file before it writes it.
constexpr std::chrono::milliseconds kSettleTime(40);

}  // namespace

void repeat_on_change(const std::function<std::string()>& state,
                      const std::function<void()>& work) {
  for (std::string seen = state();;) {
    work();
    while (state() == seen) pause_for(kPollInterval);
    do {
      seen = state();
      pause_for(kSettleTime);
    } while (state() != seen);
  }
}

}  // namespace judge
