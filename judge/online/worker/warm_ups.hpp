#pragma once

#include <exception>
#include <future>
#include <map>
#include <string>

#include "base/locked_map.hpp"
#include "online/queue/job.hpp"
#include "online/queue/prepared_snapshots.hpp"

namespace judge {

// Fetches and prepares each problem, and compiles its programs, on a thread of its own. So a slow
// compile takes no slot from other problems' jobs. Safe to share between threads.
class WarmUps {
 public:
  WarmUps(Engine& engine, PreparedSnapshots& problems) : engine_(engine), problems_(problems) {}

  // False when the job must come again later. Throws what stopped the warm-up that this job waited
  // for; any later job starts another.
  bool await(const Assignment& assignment, const Snapshots::Fetch& fetch);

 private:
  struct WarmUp {
    Clock::time_point deadline;                      // no job waits beyond it
    std::shared_future<std::exception_ptr> failure;  // null for none

    bool has_ended_by(Clock::time_point time) const {
      return failure.wait_until(time) == std::future_status::ready;
    }
  };
  struct Slot {
    WarmUp latest;
    std::map<Id, WarmUp> awaited;  // by judgement
  };

  WarmUp start(const Assignment& assignment, const Snapshots::Fetch& fetch);

  Engine& engine_;
  PreparedSnapshots& problems_;
  LockedMap<std::string, Slot> slots_;  // by the problem's hash
};

}  // namespace judge
