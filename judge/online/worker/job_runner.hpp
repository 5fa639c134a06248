#pragma once

#include <atomic>
#include <functional>

#include "engine/judging/judge.hpp"
#include "online/queue/job.hpp"
#include "online/queue/prepared_snapshots.hpp"
#include "online/worker/warm_ups.hpp"

namespace judge {

// Throws unless the sandbox can keep the answers and the database from a stranger.
void require_isolation_for_others(Engine& engine, bool has_secret_tests);

// Judges assignments, as `judge submit` does. Safe to share between threads.
class JobRunner {
 public:
  // Called after each test, from any thread, with the result so far. It must be quick.
  using OnProgress = std::function<void(const Result&)>;

  JobRunner(Engine& engine, PreparedSnapshots& problems)
      : engine_(engine), problems_(problems), warm_ups_(engine, problems) {}

  // Gives a result or a failure. It releases the job when judge is told to stop, and postpones it
  // while this machine lacks the problem or the room. `fetch` may be called after it returns.
  Report run(const Assignment& assignment, const Snapshots::Fetch& fetch,
             const OnProgress& on_progress);

  // What is worth doing once the report is in.
  void tidy_up();

 private:
  Report try_job(const Assignment& assignment, const Snapshots::Fetch& fetch,
                 const OnProgress& on_progress);
  Result judge_on(const ReadyProblem& problem, const Assignment& assignment,
                  const OnProgress& on_progress);

  Engine& engine_;
  PreparedSnapshots& problems_;
  WarmUps warm_ups_;
  std::atomic<std::size_t> running_ = 0;
};

}  // namespace judge
