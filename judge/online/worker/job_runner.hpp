#pragma once

#include <atomic>
#include <functional>

#include "engine/judging/judge.hpp"
#include "online/queue/job.hpp"
#include "online/queue/prepared_snapshots.hpp"

namespace judge {

// Throws unless the sandbox can keep the answers and the database from a stranger.
void require_isolation_for_others(Engine& engine, bool has_secret_tests);

// Judges assignments, as `judge submit` does. Safe to share between threads.
class JobRunner {
 public:
  // Called after each test, from any thread, with the result so far. It must be quick.
  using OnProgress = std::function<void(const Result&)>;

  JobRunner(Engine& engine, PreparedSnapshots& problems) : engine_(engine), problems_(problems) {}

  // Gives a result or a failure; when judge is told to stop, a release.
  Report run(const Assignment& assignment, const Snapshots::Fetch& fetch,
             const OnProgress& on_progress);

  // What is worth doing once the report is in.
  void tidy_up();

 private:
  Result judge_on(const ReadyProblem& problem, const Assignment& assignment,
                  const OnProgress& on_progress);

  Engine& engine_;
  PreparedSnapshots& problems_;
  std::atomic<std::size_t> running_ = 0;
};

}  // namespace judge
