#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "engine/judging/prepare.hpp"
#include "online/queue/snapshots.hpp"

namespace judge {

// Prepares each snapshot once, for the pages and for every job. Safe to share between threads.
class PreparedSnapshots {
 public:
  PreparedSnapshots(Engine& engine, Snapshots& snapshots)
      : engine_(engine), snapshots_(snapshots) {}

  // Without `time_limit` it has the snapshot's own, which may be inferred. A failure is not kept.
  std::shared_ptr<const ReadyProblem> get(const std::string& hash,
                                          std::optional<Duration> time_limit,
                                          const Snapshots::Fetch& fetch = {});

 private:
  struct Slot {
    std::mutex mutex;  // held while it is prepared, which must not hold up other problems
    std::shared_ptr<const ReadyProblem> own_limit;
    std::map<Duration, std::shared_ptr<const ReadyProblem>> by_limit;
  };

  Engine& engine_;
  Snapshots& snapshots_;
  std::mutex mutex_;
  std::map<std::string, Slot> slots_;  // by hash
};

}  // namespace judge
