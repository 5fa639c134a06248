#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "base/locked_map.hpp"
#include "engine/judging/prepare.hpp"
#include "online/queue/snapshots.hpp"

namespace judge {

// A snapshot's files cannot be had on this machine, for now.
class SnapshotError : public SystemError {
 public:
  using SystemError::SystemError;
};

Message snapshot_was_touched();

// Prepares each snapshot once, for the pages and for every job. Each call first repairs the
// snapshot's files if they were touched, or throws SnapshotError. No failure is kept. Safe to share
// between threads.
class PreparedSnapshots {
 public:
  struct Prepared {
    std::shared_ptr<const ReadyProblem> problem;
    std::string stamp;  // of its files, when they were found whole
  };

  PreparedSnapshots(Engine& engine, Snapshots& snapshots)
      : engine_(engine), snapshots_(snapshots) {}

  ProblemLocation open(const std::string& hash);
  // Without `time_limit` it has the snapshot's own, which may be inferred.
  Prepared get(const std::string& hash, std::optional<Duration> time_limit,
               const Snapshots::Fetch& fetch = {});
  // If the files were touched since, what was read from them is void.
  bool is_untouched(const std::string& hash, const std::string& stamp) const;

  // Removes the other snapshots, from memory and from disk. False if some are still in use.
  bool keep_only(const std::set<std::string>& hashes);

 private:
  struct Slot {
    ProblemLocation location;
    std::string stamp;
    std::optional<Duration> own_limit;
    std::map<Duration, std::shared_ptr<const ReadyProblem>> by_limit;
  };

  void repair(const std::string& hash, Slot& slot, const Snapshots::Fetch& fetch);

  Engine& engine_;
  Snapshots& snapshots_;
  LockedMap<std::string, Slot> slots_;  // by hash
};

// Compiles the checkers, the interactor and the grader, which the engine then keeps. Throws
// UserError for one that does not compile.
void compile_package_tools(Engine& engine, const Problem& problem);

}  // namespace judge
