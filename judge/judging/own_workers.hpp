#pragma once

#include "judging/crew.hpp"
#include "judging/dispatcher.hpp"
#include "judging/examiner.hpp"

namespace judge {

// Judges the dispatcher's jobs in this process, one for each of the engine's lanes.
class OwnWorkers {
 public:
  OwnWorkers(Engine& engine, Snapshots& snapshots, Dispatcher& dispatcher);

 private:
  void work(const std::stop_token& stop);
  void hand_in(const Report& report, const std::stop_token& stop);

  Dispatcher& dispatcher_;
  Examiner examiner_;
  Crew crew_;
};

}  // namespace judge
