#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include <shared_mutex>
#include "base/locked_map.hpp"
#include "engine/grading/engine.hpp"
#include "engine/problem/summary.hpp"
#include "online/contest/contest.hpp"
#include "online/queue/prepared_snapshots.hpp"
#include "online/queue/snapshots.hpp"

namespace judge {

struct ServedProblem {
  std::string id;
  std::string label;
  std::string hash;
  std::shared_ptr<const ReadyProblem> ready;  // the snapshot
  bool opened_on_use = false;

  const Problem& problem() const { return ready->problem(); }
  // In a ranking by score. Nothing when scores have no bound.
  std::optional<double> max_score() const;
};

// The contest's problems, as they were when last loaded. Safe to share between threads.
class ProblemSet {
 public:
  using Problems = std::vector<ServedProblem>;

  // Throws UserError for a contest's problem that cannot be judged. In practice, such a one is
  // left out of `contest`, with a warning. With `has_workers`, this machine needs no compilers.
  ProblemSet(Engine& engine, Contest& contest, Snapshots& snapshots, PreparedSnapshots& prepared,
             bool has_workers);

  // Takes up edits. If it throws UserError, nothing has changed. It does so when a program of an
  // edited problem does not compile, unless that problem was unusable already.
  void reload();

  std::size_t reload_count() const { return reload_count_; }

  // Those that are open: first the ones from the start, in the contest's order.
  std::shared_ptr<const Problems> all() const;
  // Opens it if need be. Null for an unknown id, and for one that cannot be opened, which is
  // logged.
  std::shared_ptr<const ServedProblem> find(std::string_view id);
  // These two open nothing. The first is null for an unknown id.
  const ContestProblem* entry_of(std::string_view id) const;
  std::shared_ptr<const ProblemSummary> summary_of(const ContestProblem& entry);
  // A collection's problem that opens on use has only its samples, until this builds the rest.
  std::shared_ptr<const ServedProblem> with_all_tests(std::shared_ptr<const ServedProblem> problem);

  // Compiles the checkers, interactors and graders that have not compiled yet.
  void compile_tools();
  // Makes a damaged snapshot again, if the problem's files are as they were. Returns whether it is
  // whole.
  bool restore(const ServedProblem& problem);
  // Why each unusable problem is so, as those two last found, by its id.
  std::map<std::string, Message> faults() const;

  // The hashes of the served snapshots, and `more`.
  std::set<std::string> hashes(std::set<std::string> more) const;
  // Removes the snapshots that are neither served nor in use. A rejudge takes the served one.
  void trim(const std::set<std::string>& in_use);

 private:
  struct Status {
    bool needs_compiling = true;
    Message compile_fault, snapshot_fault;
  };

  std::shared_ptr<const ServedProblem> find_open(std::string_view id) const;
  ServedProblem load(const ContestProblem& entry);
  ServedProblem from_snapshot(const ContestProblem& entry, const Problem& original);
  std::size_t compile_lanes() const;
  void compile(const ServedProblem& problem);
  Status status_of(const ServedProblem& problem) const;
  void set_fault(const ServedProblem& problem, Message Status::*kind, const Message& fault);

  Engine& engine_;
  const Contest& contest_;
  Snapshots& snapshots_;
  PreparedSnapshots& prepared_;
  const bool has_workers_;
  std::map<std::string, const ContestProblem*, std::less<>> entries_;  // by id
  LockedMap<std::string, bool> openings_;                              // likewise
  std::shared_mutex reload_mutex_;
  std::atomic<std::size_t> reload_count_ = 0;
  std::atomic<bool> may_have_strays_ = true;
  mutable std::mutex mutex_;
  std::shared_ptr<const Problems> problems_;
  std::map<std::string, Status> statuses_;                                  // by hash
  std::map<std::string, std::shared_ptr<const ProblemSummary>> summaries_;  // by id
};

}  // namespace judge
