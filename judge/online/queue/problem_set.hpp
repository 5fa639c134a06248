#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "engine/grading/engine.hpp"
#include "online/contest/contest.hpp"
#include "online/queue/prepared_snapshots.hpp"
#include "online/queue/snapshots.hpp"

namespace judge {

struct ServedProblem {
  std::string id;
  std::string label;
  std::string hash;
  std::shared_ptr<const ReadyProblem> ready;  // the snapshot

  const Problem& problem() const { return ready->problem(); }
};

// The contest's problems, as they were when last loaded. Safe to share between threads.
class ProblemSet {
 public:
  using Problems = std::vector<ServedProblem>;

  // Throws UserError for a contest's problem that cannot be judged. In practice, such a one is
  // left out of `contest`, with a warning.
  ProblemSet(Engine& engine, Contest& contest, Snapshots& snapshots, PreparedSnapshots& prepared);

  // Takes up edits. If it throws UserError, nothing has changed.
  void reload();

  std::shared_ptr<const Problems> all() const;
  // Null for an unknown id.
  std::shared_ptr<const ServedProblem> find(std::string_view id) const;

 private:
  ServedProblem load(const ContestProblem& entry);
  ServedProblem from_snapshot(const ContestProblem& entry, const Problem& original);

  Engine& engine_;
  const Contest& contest_;
  Snapshots& snapshots_;
  PreparedSnapshots& prepared_;
  std::mutex reload_mutex_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Problems> problems_;
};

}  // namespace judge
