#include "online/queue/prepared_snapshots.hpp"

namespace judge {

std::shared_ptr<const ReadyProblem> PreparedSnapshots::get(const std::string& hash,
                                                           std::optional<Duration> time_limit,
                                                           const Snapshots::Fetch& fetch) {
  std::unique_lock lookup(mutex_);
  Slot& slot = slots_[hash];
  lookup.unlock();

  const std::lock_guard lock(slot.mutex);
  std::shared_ptr<const ReadyProblem>& ready =
      time_limit ? slot.by_limit[*time_limit] : slot.own_limit;
  if (ready) return ready;
  ready = prepare(engine_, snapshots_.open(hash, fetch), {.inferred_time_limit = time_limit});
  // Assignments will ask for it by the limit that it turned out to have.
  slot.by_limit[ready->problem().limits.time] = ready;
  return ready;
}

}  // namespace judge
