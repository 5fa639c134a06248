#include "online/queue/prepared_snapshots.hpp"

#include <algorithm>

#include "engine/grading/package_tool.hpp"

namespace judge {
namespace {

bool has_custom_grading(const TestGroup& group) {
  return group.grader.is_custom || std::ranges::any_of(group.groups, has_custom_grading);
}

}  // namespace

Message snapshot_was_touched() {
  return msg("the problem's snapshot was deleted or changed while it was in use");
}

void PreparedSnapshots::repair(const std::string& hash, Slot& slot, const Snapshots::Fetch& fetch) {
  if (is_untouched(hash, slot.stamp)) return;
  try {
    slot.location = snapshots_.open(hash, fetch);
  } catch (const Error& error) {
    throw SnapshotError(error.where(), error.cause(), error.fix());
  } catch (const fs::filesystem_error& error) {
    throw SnapshotError(error.path1(), errno_message(error.code().value()));
  }
  slot.stamp = snapshots_.stamp(hash);
  if (slot.stamp.empty()) throw SnapshotError("", snapshot_was_touched());
}

bool PreparedSnapshots::is_untouched(const std::string& hash, const std::string& stamp) const {
  return !stamp.empty() && stamp == snapshots_.stamp(hash);
}

ProblemLocation PreparedSnapshots::open(const std::string& hash) {
  return slots_.with(hash, [&](Slot& slot) {
    repair(hash, slot, {});
    return slot.location;
  });
}

PreparedSnapshots::Prepared PreparedSnapshots::get(const std::string& hash,
                                                   std::optional<Duration> time_limit,
                                                   const Snapshots::Fetch& fetch) {
  return slots_.with(hash, [&](Slot& slot) -> Prepared {
    repair(hash, slot, fetch);
    const std::optional<Duration> limit = time_limit ? time_limit : slot.own_limit;
    if (limit && slot.by_limit.contains(*limit)) return {slot.by_limit[*limit], slot.stamp};
    auto ready = prepare(engine_, slot.location, {.inferred_time_limit = time_limit});
    if (!is_untouched(hash, slot.stamp)) throw SnapshotError("", snapshot_was_touched());
    // Assignments will ask for it by the limit that it turned out to have.
    const Duration found = ready->problem().limits.time;
    if (!time_limit) slot.own_limit = found;
    return {slot.by_limit.try_emplace(found, std::move(ready)).first->second, slot.stamp};
  });
}

bool PreparedSnapshots::keep_only(const std::set<std::string>& hashes) {
  const auto is_held = [](const auto& entry) { return entry.second.use_count() > 1; };
  std::set<std::string> kept = slots_.erase_if([&](const std::string& hash, const Slot& slot) {
    return !hashes.contains(hash) && std::ranges::none_of(slot.by_limit, is_held);
  });
  kept.insert(hashes.begin(), hashes.end());
  return snapshots_.remove_all_but(kept) && kept == hashes;
}

void compile_package_tools(Engine& engine, const Problem& problem) {
  const Checking& checking = *problem.checking;
  std::vector<PackageProgram> programs = checking.checkers;
  if (checking.interactor) programs.push_back(*checking.interactor);
  if (problem.grader && has_custom_grading(problem.root_group)) programs.push_back(*problem.grader);
  for (const PackageProgram& program : programs)
    const PackageTool compiled(engine, program, checking, 0);
}

}  // namespace judge
