#include "online/queue/problem_set.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/judging/prepare.hpp"

namespace judge {

ProblemSet::ProblemSet(Engine& engine, Contest& contest, Snapshots& snapshots,
                       PreparedSnapshots& prepared)
    : engine_(engine), contest_(contest), snapshots_(snapshots), prepared_(prepared) {
  Problems problems;
  std::set<std::string> hashes;
  for (const ContestProblem& entry : std::exchange(contest.problems, {})) {
    try {
      problems.push_back(load(entry));
      hashes.insert(problems.back().hash);
      contest.problems.push_back(entry);
    } catch (const UserError& error) {
      if (!contest.is_practice) throw;
      contest.warnings.push_back(msg("problem {} is left out: {}", entry.id, error.full_message()));
    }
  }
  problems_ = std::make_shared<const Problems>(std::move(problems));
  snapshots.remove_all_but(hashes);
}

ServedProblem ProblemSet::load(const ContestProblem& entry) {
  const Problem original = engine_.load(entry.location);
  try {
    return from_snapshot(entry, original);
  } catch (const UserError&) {
    // The original most likely fails too, and its error names the files that the setter knows.
    prepare(engine_, original);
    throw;
  }
}

ServedProblem ProblemSet::from_snapshot(const ContestProblem& entry, const Problem& original) {
  const std::string hash = snapshots_.take(entry.location);
  // A fault of the original, such as a link that leads outside, need not show in the copy.
  const Problem copy = engine_.load(snapshots_.open(hash));
  const auto faults_of = [](const Problem& problem) {
    return std::ranges::count_if(problem.faults, &Fault::spoils_verdicts);
  };
  if (faults_of(copy) < faults_of(original) ||
      !std::ranges::equal(copy.tests, original.tests, {}, &TestCase::name, &TestCase::name)) {
    throw UserError(display_path(original.location.tests), msg("changed while it was being copied"),
                    msg("try again"));
  }
  const auto time_limit =
      original.limits.time_is_unknown ? std::nullopt : std::optional(original.limits.time);
  return {entry.id, entry.label, hash, prepared_.get(hash, time_limit)};
}

void ProblemSet::reload() {
  const std::lock_guard one_at_a_time(reload_mutex_);
  Problems problems;
  problems.reserve(contest_.problems.size());
  for (const ContestProblem& entry : contest_.problems) problems.push_back(load(entry));
  const std::lock_guard lock(mutex_);
  problems_ = std::make_shared<const Problems>(std::move(problems));
}

std::shared_ptr<const ProblemSet::Problems> ProblemSet::all() const {
  const std::lock_guard lock(mutex_);
  return problems_;
}

std::shared_ptr<const ServedProblem> ProblemSet::find(std::string_view id) const {
  const std::shared_ptr<const Problems> problems = all();
  const auto found = std::ranges::find(*problems, id, &ServedProblem::id);
  if (found == problems->end()) return nullptr;
  return {problems, &*found};
}

}  // namespace judge
