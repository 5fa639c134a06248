#pragma once

#include <future>

#include "online/queue/dispatcher.hpp"
#include "online/queue/problem_set.hpp"
#include "online/queue/thread_group.hpp"

namespace judge {

// Looks after the served problems in the background: compiles their programs until that succeeds,
// restores their snapshots, and removes the snapshots that nothing needs.
class ProblemWatch {
 public:
  // Waits a little for the first compiles, so that a fault is usually named before the greeting.
  ProblemWatch(ProblemSet& problems, const Dispatcher& dispatcher);

 private:
  std::promise<void> first_compiles_;
  ThreadGroup threads_;
};

}  // namespace judge
