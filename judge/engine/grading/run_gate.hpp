#pragma once

#include <mutex>
#include <shared_mutex>

namespace judge {

// Lets timed runs go side by side, until one has to be measured with the machine to itself.
class RunGate {
 public:
  std::shared_lock<std::shared_mutex> enter() {
    const std::lock_guard queue(turnstile_);
    return std::shared_lock(room_);
  }
  std::unique_lock<std::shared_mutex> enter_alone() {
    const std::lock_guard queue(turnstile_);
    return std::unique_lock(room_);
  }

 private:
  // Held while waiting for the room, since a shared_mutex may let newcomers overtake for ever.
  std::mutex turnstile_;
  std::shared_mutex room_;
};

}  // namespace judge
