#pragma once

#include <functional>
#include <thread>
#include <vector>

#include "base/units.hpp"

namespace judge {

// Threads that each repeat a round of work until judge is told to stop or the group is destroyed. A
// round that throws is logged, and the next follows after a pause.
class ThreadGroup {
 public:
  // A round must return soon after `stop` is requested.
  using Round = std::function<void(const std::stop_token& stop)>;

  ThreadGroup() = default;
  ThreadGroup(const ThreadGroup&) = delete;
  ~ThreadGroup();

  // Each thread gets a copy of `round`.
  void add(std::size_t threads, const Round& round);

 private:
  std::vector<std::jthread> threads_;
};

void wait_for_stop_signal();

}  // namespace judge
