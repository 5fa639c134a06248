#include "online/worker/job_runner.hpp"

#include "base/interrupt.hpp"
#include "base/scope_exit.hpp"
#include "engine/judging/prepare.hpp"
#include "online/queue/disk_space.hpp"
#include "online/queue/log.hpp"

namespace judge {
namespace {

// A failed job has freed its files by the time that we look, so the disk need not be full any more.
constexpr std::uint64_t kRoomForAJob = 256 * kMiB;

}  // namespace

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

Result JobRunner::judge_on(const ReadyProblem& problem, const Assignment& assignment,
                           const OnProgress& on_progress) {
  Result so_far{.test_count = problem.problem().tests.size(),
                .sample_count = problem.sample_count()};
  const auto on_stage = [&](Stage stage, std::size_t done, std::size_t) {
    if (stage == Stage::testing && done == 0) on_progress(so_far);
  };
  const auto on_test = [&](const TestResult& test) {
    so_far.tests.push_back({.verdict = test.verdict, .usage = test.usage, .index = test.index});
    on_progress(so_far);
  };
  // A submission that has the machine to itself may as well use all of it.
  const JudgingPolicy policy{.lanes = running_ == 1 ? engine_.jobs() : 1};
  const Source source =
      source_of(assignment.files, assignment.language, assignment.entry_point, engine_.languages());
  Result result = for_server(judge(engine_, problem, source, policy, {on_stage, on_test}));
  result.problem_hash = assignment.problem_hash;
  return result;
}

Report JobRunner::try_job(const Assignment& assignment, const Snapshots::Fetch& fetch,
                          const OnProgress& on_progress) {
  const auto report = [&](Report::Kind kind, Result result) {
    return Report{kind, assignment.job, assignment.ticket, std::move(result)};
  };
  const auto postponement = [&](const Message& reason) {
    return report(Report::Kind::release, judge_error_result(reason));
  };
  std::optional<PreparedSnapshots::Prepared> prepared;
  Result result;
  try {
    if (!warm_ups_.await(assignment, fetch))
      return postponement(msg("the problem is still being fetched or compiled"));
    prepared = problems_.get(assignment.problem_hash, assignment.time_limit, fetch);
    result = judge_on(*prepared->problem, assignment, on_progress);
  } catch (const SnapshotError& error) {
    return postponement(error.full_message());
  } catch (const Error& error) {
    result = judge_error_result(error.full_message());
  } catch (const std::exception& error) {
    result = judge_error_result(Message::verbatim(error.what()));
  }
  // Even a CE or a WA may come of a file that went missing.
  if (prepared && !problems_.is_untouched(assignment.problem_hash, prepared->stamp))
    return postponement(snapshot_was_touched());
  if (result.verdict != Verdict::judge_error)
    return report(Report::Kind::result, std::move(result));
  const bool is_problems_fault =
      !prepared || (result.evidence && result.evidence->is_problems_fault);
  if (is_problems_fault ? lacks_temporary_room() : lacks_temporary_room(kRoomForAJob))
    return postponement(msg("the disk for temporary files is nearly full: {}", result.reason));
  return report(Report::Kind::failure, std::move(result));
}

Report JobRunner::run(const Assignment& assignment, const Snapshots::Fetch& fetch,
                      const OnProgress& on_progress) {
  ++running_;
  const ScopeExit uncount([&] { --running_; });
  try {
    Report report = try_job(assignment, fetch, on_progress);
    // The signal that stops judge may have reached the program too.
    throw_if_interrupted();
    return report;
  } catch (const Interrupted&) {
    return {Report::Kind::release, assignment.job, assignment.ticket};
  }
}

void JobRunner::tidy_up() {
  try {
    engine_.compiler().build_recurring_header();
  } catch (const Error& error) {
    log_line(std::string("a header could not be precompiled: ") + error.what());
  }
}

}  // namespace judge
