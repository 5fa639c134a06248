#include "online/queue/problem_set.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/judging/prepare.hpp"

namespace judge {

ProblemSet::ProblemSet(Engine& engine, Contest& contest, Snapshots& snapshots)
    : engine_(engine), contest_(contest), snapshots_(snapshots) {
  Problems problems;
  std::set<std::string> hashes;
  for (const ContestProblem& entry : std::exchange(contest.problems, {})) {
    try {
      problems.push_back(load(entry));
      hashes.insert(problems.back().hash);
      contest.problems.push_back(entry);
    } catch (const UserError& error) {
      if (!contest.is_practice) throw;
      contest.warnings.push_back(msg("problem {} is left out: {}", entry.id, error.summary()));
    }
  }
  problems_ = std::make_shared<const Problems>(std::move(problems));
  snapshots.remove_all_but(hashes);
}

ServedProblem ProblemSet::load(const ContestProblem& entry) {
  // The original comes first, so that an error names the files that the setter knows.
  const Problem original = prepare(engine_, entry.location)->problem();
  const std::string hash = snapshots_.take(entry.location);
  Problem copy =
      prepare(engine_, snapshots_.open(hash), {.inferred_time_limit = original.limits.time})
          ->problem();
  if (!std::ranges::equal(copy.tests, original.tests, {}, &TestCase::name, &TestCase::name)) {
    throw UserError(display_path(original.location.tests), msg("changed while it was being copied"),
                    msg("try again"));
  }
  return {entry.id, entry.label, hash, std::move(copy)};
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
