#include "engine/judging/prepared_problems.hpp"

namespace judge {

std::shared_ptr<const ReadyProblem> PreparedProblems::get(const ProblemLocation& location,
                                                          const Progress& progress) {
  std::unique_lock lookup(slots_mutex_);
  Slot& slot = slots_[location.description];
  lookup.unlock();

  const std::lock_guard lock(slot.mutex);
  if (!slot.problem) slot.problem = prepare(engine_, location, overrides_, progress);
  return slot.problem;
}

}  // namespace judge
