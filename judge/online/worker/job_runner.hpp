#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>

#include "engine/judging/judge.hpp"
#include "online/queue/job.hpp"
#include "online/queue/snapshots.hpp"

namespace judge {

// Throws unless the sandbox can keep the answers and the database from a stranger.
void require_isolation_for_others(Engine& engine, bool has_secret_tests);

// Judges assignments, as `judge submit` does. Safe to share between threads.
class JobRunner {
 public:
  JobRunner(Engine& engine, Snapshots& snapshots) : engine_(engine), snapshots_(snapshots) {}

  // Gives a result or a failure; when judge is told to stop, a release. `on_progress` is called
  // after each test, from any thread, and must be quick.
  Report run(const Assignment& assignment, const Snapshots::Fetch& fetch,
             const std::function<void(const Tally&)>& on_progress);

  // What is worth doing once the report is in.
  void tidy_up();

 private:
  const ReadyProblem& problem_of(const Assignment& assignment, const Snapshots::Fetch& fetch);
  Outcome judge(const Assignment& assignment, const ReadyProblem& problem,
                const std::function<void(const Tally&)>& on_progress);

  Engine& engine_;
  Snapshots& snapshots_;
  std::atomic<std::size_t> in_hand_ = 0;
  struct Loaded {
    std::mutex mutex;
    std::shared_ptr<const ReadyProblem> problem;
  };
  std::mutex problems_mutex_;
  std::map<std::pair<std::string, Duration>, Loaded> problems_;  // by hash and time limit
};

}  // namespace judge
