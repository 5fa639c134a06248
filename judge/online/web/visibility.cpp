#include "online/web/visibility.hpp"

namespace judge::web {

bool Viewer::sees(const Submission& submission) const {
  // The jury's trials would tell which solutions pass.
  return sees_inside(submission) || contest.is_practice ||
         (submission.is_from_team && state.started && submission.time >= contest.start);
}

bool Viewer::sees_verdict_of(const Submission& submission) const {
  // By the submission's time rather than by `state.frozen`, which may be a moment old.
  const bool is_frozen = contest.is_in_freeze(submission.time) && !state.thawed;
  return sees_inside(submission) || (sees(submission) && !is_frozen);
}

bool Viewer::sees(const Clarification& clarification) const {
  if (is_jury()) return true;
  if (clarification.is_for_all()) return clarification.problem.empty() || sees_problems();
  return account && (clarification.sender == id() || clarification.recipient == id());
}

Tally Viewer::shown(Tally tally) const {
  if (sees_secret_tests()) return tally;
  std::erase_if(tally.runs, [&](const StoredRun& run) { return run.index >= tally.samples; });
  tally.tests = tally.samples;
  return tally;
}

Outcome Viewer::shown(Outcome outcome) const {
  // A fault's reason names the server's files, and may quote the checker.
  const bool is_jurys_business = outcome.summary.verdict == Verdict::judge_error && !is_jury();
  const bool failed_in_secret =
      outcome.failed_test && outcome.failed_test->index >= outcome.tally.samples;
  if (is_jurys_business || (failed_in_secret && !sees_secret_tests())) {
    outcome.reason.clear();
    outcome.failed_test.reset();
  }
  if (!sees_secret_tests())
    outcome.summary = {.verdict = outcome.summary.verdict, .score = outcome.summary.score};
  outcome.tally = shown(std::move(outcome.tally));
  return outcome;
}

}  // namespace judge::web
