#include "online/worker/job_runner.hpp"

#include "base/interrupt.hpp"
#include "engine/judging/prepare.hpp"
#include "online/queue/log.hpp"

namespace judge {

void require_isolation_for_others(Engine& engine, bool has_secret_tests) {
  const Isolation level = engine.sandbox().level();
  if (level == Isolation::none) {
    throw UserError("--isolation none",
                    msg("would let a submission read the answers and the database"),
                    msg("leave out --isolation"));
  }
  if (level == Isolation::landlock && has_secret_tests) {
    throw SystemError("sandbox",
                      msg("the landlock level shows a submission how large the secret answers are, "
                          "so it cannot judge a contest"),
                      msg("judge doctor says how to get a stronger level"));
  }
}

const ReadyProblem& JobRunner::problem_of(const Assignment& assignment,
                                          const Snapshots::Fetch& fetch) {
  std::unique_lock lookup(problems_mutex_);
  Loaded& loaded = problems_[{assignment.problem_hash, assignment.time_limit}];
  lookup.unlock();
  const std::lock_guard lock(loaded.mutex);
  if (loaded.problem) return *loaded.problem;
  loaded.problem = prepare(engine_, snapshots_.open(assignment.problem_hash, fetch),
                           {.inferred_time_limit = assignment.time_limit});
  return *loaded.problem;
}

Outcome JobRunner::judge(const Assignment& assignment, const ReadyProblem& problem,
                         const std::function<void(const Tally&)>& on_progress) {
  Tally tally{problem.problem().tests.size(), problem.sample_count()};
  // A submission that has the machine to itself may as well use all of it.
  const JudgingPolicy policy{.lanes = in_hand_ == 1 ? engine_.jobs() : 1};
  const Progress progress{[&](Stage stage, std::size_t done, std::size_t) {
                            if (stage == Stage::testing && done == 0) on_progress(tally);
                          },
                          [&](const TestResult& result) {
                            tally.runs.push_back(run_of(result));
                            on_progress(tally);
                          }};
  const Source source =
      source_of(assignment.files, assignment.language, assignment.entry_point, engine_.languages());
  Outcome outcome = outcome_of(judge::judge(engine_, problem, source, policy, progress));
  outcome.problem_hash = assignment.problem_hash;
  return outcome;
}

Report JobRunner::run(const Assignment& assignment, const Snapshots::Fetch& fetch,
                      const std::function<void(const Tally&)>& on_progress) {
  Report report{Report::Kind::result, assignment.job, assignment.ticket};
  ++in_hand_;
  try {
    try {
      report.outcome = judge(assignment, problem_of(assignment, fetch), on_progress);
    } catch (const std::exception& error) {
      report.outcome = judge_error_outcome(error.what());
    }
    // The signal that stops judge may have reached the program too.
    throw_if_interrupted();
    if (report.outcome.summary.verdict == Verdict::judge_error) report.kind = Report::Kind::failure;
  } catch (const Interrupted&) {
    report = {Report::Kind::release, assignment.job, assignment.ticket};
  }
  --in_hand_;
  return report;
}

void JobRunner::tidy_up() {
  try {
    engine_.compiler().build_recurring_header();
  } catch (const Error& error) {
    log_line(std::string("a header could not be precompiled: ") + error.what());
  }
}

}  // namespace judge
