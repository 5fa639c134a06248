#include "online/worker/warm_ups.hpp"

namespace judge {
namespace {

constexpr Duration kMaxWaitInSlot = std::chrono::seconds(2);

}  // namespace

WarmUps::WarmUp WarmUps::start(const Assignment& assignment, const Snapshots::Fetch& fetch) {
  const auto work = [this, hash = assignment.problem_hash, limit = assignment.time_limit,
                     fetch]() -> std::exception_ptr {
    try {
      compile_package_tools(engine_, problems_.get(hash, limit, fetch).problem->problem());
      return nullptr;
    } catch (...) {
      return std::current_exception();
    }
  };
  return {Clock::now() + kMaxWaitInSlot, std::async(std::launch::async, work)};
}

bool WarmUps::await(const Assignment& assignment, const Snapshots::Fetch& fetch) {
  const Id judgement = assignment.job.judgement;
  const WarmUp own = slots_.with(assignment.problem_hash, [&](Slot& slot) {
    const bool has_begun = slot.latest.failure.valid();
    const bool has_ended = has_begun && slot.latest.has_ended_by(Clock::now());
    const bool has_failed = has_ended && slot.latest.failure.get();
    if (has_ended && !has_failed) slot.awaited.clear();
    if (const auto earlier = slot.awaited.extract(judgement)) return earlier.mapped();
    if (!has_begun || has_failed) slot.latest = start(assignment, fetch);
    return slot.latest;
  });
  if (!own.has_ended_by(own.deadline)) {
    slots_.with(assignment.problem_hash, [&](Slot& slot) { slot.awaited[judgement] = own; });
    return false;
  }
  if (own.failure.get()) std::rethrow_exception(own.failure.get());
  return true;
}

}  // namespace judge
