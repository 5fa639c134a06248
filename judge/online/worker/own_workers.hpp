#pragma once

#include "online/queue/errands.hpp"
#include "online/queue/thread_group.hpp"
#include "online/worker/job_runner.hpp"

namespace judge {

// Judges the dispatcher's jobs in this process, one for each of the engine's lanes, and runs the
// errands beside them.
class OwnWorkers {
 public:
  OwnWorkers(Engine& engine, PreparedSnapshots& problems, Dispatcher& dispatcher, Errands& errands);

 private:
  void work(const std::stop_token& stop);
  void deliver(const Report& report, const std::stop_token& stop);

  Dispatcher& dispatcher_;
  JobRunner job_runner_;
  ThreadGroup threads_;
};

}  // namespace judge
