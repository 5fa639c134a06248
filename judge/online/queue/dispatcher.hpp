// Ensures that each stored submission gets exactly one verdict.
//
// The database is the record: a judgement is open until it has a result, and it takes the first
// that arrives. All that is held here can be rebuilt from the open ones, and is, at each start. So
// a job may be delivered twice, or lost, and neither does harm.
#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "online/contest/standings.hpp"
#include "online/queue/fair_queue.hpp"
#include "online/queue/job.hpp"
#include "online/store/judgements.hpp"
#include "online/store/rulings.hpp"

namespace judge {

// What an assignment says of its problem.
struct ProblemVersion {
  std::string hash;
  Duration time_limit{};
};

// A test gives its own.
struct Clocks {
  std::function<Clock::time_point()> steady = Clock::now;  // for time-outs
  std::function<Instant()> wall = current_time;            // for what is stored
};

// Safe to share between threads. If the store fails, a call throws and changes nothing.
class Dispatcher {
 public:
  static constexpr std::int64_t kMaxFailures = 3;
  static constexpr std::int64_t kMaxUnanswered = 10;

  // How many jobs may be out when another is handed out. Rejudging gets less, so that live work
  // never waits behind it.
  struct Capacity {
    std::size_t for_live = SIZE_MAX;
    std::size_t for_rejudging = SIZE_MAX;
  };

  struct Metrics {
    std::size_t waiting = 0, waiting_rejudges = 0, out = 0;
    std::size_t postponed = 0;  // open jobs that a worker could not do yet
    // Since the server started.
    std::size_t submissions = 0, results = 0, judge_errors = 0, repeated_results = 0, failures = 0,
                lost_jobs = 0, postponements = 0;
  };

  // Nothing for a problem that is not served.
  using FindProblem = std::function<std::optional<ProblemVersion>(const std::string& id)>;

  // Fills in `standings`, which has its teams, and queues whatever lacks a verdict.
  Dispatcher(Store& store, FindProblem find_problem, Standings& standings, Clocks clocks = {});

  // It is on disk when this returns its id.
  Id submit(Submission submission, const FileSet& files);
  // Returns the rejudging's id; 0 when there was nothing to rejudge. It goes in batches, between
  // which other calls have their turn. So a failure may leave it done in part.
  Id rejudge(const SubmissionFilter& filter, const std::string& subject);

  // Records the jury's decision. For a verdict, `result` becomes the newest judgement, which only
  // a rejudge of this very submission replaces.
  void rule(Ruling ruling, const std::optional<Result>& result);
  // After a change of who is ranked, or of the contest's times.
  void rank_again(const SubmissionFilter& filter);

  // The job whose turn it is, which is out from now on. Waits for one until `timeout` is over.
  std::optional<Job> take(const Capacity& capacity, Duration timeout);
  // It could not be sent.
  void put_back(const Job& job);
  // A worker must leave it to another, so it is queued again.
  void pass_on(const Job& job);
  // A worker begins. Nothing when the job is done or was replaced.
  std::optional<Assignment> start(const Job& job);
  void accept(const Report& report);

  // Workers have been through all that was sent before `time`.
  void note_drained(Clock::time_point time);
  // Queues new attempts for the jobs that workers should have reported on by now. Returns how many.
  std::size_t requeue_lost_jobs();

  // Nothing unless a worker has started it.
  std::optional<Result> progress_of(Id judgement) const;
  Metrics metrics() const;
  // Why jobs are postponed: a few different reasons.
  std::vector<Message> obstacles() const;
  // The hashes of the problems that started jobs have.
  std::set<std::string> problems_in_use() const;

 private:
  struct Open {
    Id account = 0;
    bool is_rejudge = false;
    std::int64_t attempt = 1;
  };
  struct Lease {
    Clock::time_point sent, heard;
    std::optional<Result> progress;
    std::string problem_hash;
  };
  struct Postponement {
    Clock::time_point since;
    std::optional<Clock::time_point> until;  // none once it is queued again
    Message reason;
  };

  FairQueue& queue_of(const Open& open) { return open.is_rejudge ? rejudges_ : live_; }
  void enqueue(Id judgement, const Open& open);
  void finish(const JudgementRecord& judgement, const Result& result);
  void retry(JudgementRecord judgement);
  void accept_failure(JudgementRecord judgement, const Message& reason);
  void postpone(const JudgementRecord& judgement, const Message& reason);
  void resume_postponed();
  void rank(const Submission& submission);

  Store& store_;
  const FindProblem find_problem_;
  Standings& standings_;
  const Clocks clocks_;
  std::mutex rejudge_mutex_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<Id, Open> open_;  // each is in one of the next three, unless it is postponed
  FairQueue live_, rejudges_;
  std::map<Id, Lease> leases_;
  std::map<Id, Postponement> postponed_;  // until the result is in
  Clock::time_point drained_;
  Metrics metrics_;
};

}  // namespace judge
