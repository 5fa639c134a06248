#include "online/web/findings.hpp"

namespace judge::web {
namespace {

// A smaller input is as easy to follow as any counterexample.
constexpr std::uint64_t kSmallInputBytes = 24;

std::uint64_t input_bytes_of(const Result& result) {
  if (!result.evidence || !result.evidence->input) return UINT64_MAX;
  const Excerpt& input = *result.evidence->input;
  return input.cut_from_bytes.value_or(input.text.size());
}

}  // namespace

Findings findings_on(const RequestContext& context, const Submission& submission,
                     const Status& status) {
  Findings findings;
  const Site::Parts& parts = context.site.parts;
  if (!context.viewer.gets_help() || !status.is_final || !status.result) return findings;
  const Result& result = *status.result;
  const auto served = parts.problems.find(submission.problem);
  if (!served || served->hash != result.problem_hash) return findings;

  const auto seek = [&](Errand::Kind kind) {
    // A contest's tests stay secret after its end, so nothing is shrunk from them.
    const bool starts_from_test = kind == Errand::Kind::cause || context.contest().is_practice;
    return parts.errands.finding(context.viewer.id(), status.judgement, kind, [&] {
      return Errand{.kind = kind,
                    .assignment = {.problem_hash = served->hash,
                                   .time_limit = served->problem().limits.time,
                                   .language = submission.language,
                                   .entry_point = submission.entry_point,
                                   .files = files_of(context.read(), submission.id)},
                    .test = starts_from_test && result.evidence ? result.evidence->name : "",
                    .explains_crash = true};
    });
  };
  if (result.evidence &&
      is_one_of(result.verdict, {Verdict::run_time_error, Verdict::memory_limit_exceeded})) {
    const std::optional<Result> found = seek(Errand::Kind::cause);
    findings.seeks_cause = !found;
    if (found) findings.cause = found->diagnosis;
  }
  const Problem& problem = served->problem();
  if (result.verdict == Verdict::wrong_answer && input_bytes_of(result) > kSmallInputBytes &&
      problem.main_reference() != nullptr && !problem.checking->is_dialogue()) {
    std::optional<Result> found = seek(Errand::Kind::counterexample);
    findings.seeks_counterexample = !found;
    findings.has_searched = found.has_value();
    if (found && found->evidence && found->verdict != Verdict::judge_error &&
        input_bytes_of(*found) < std::min(input_bytes_of(result), kKiB)) {
      // The input is no secret, so it is shown as a sample would be.
      found->evidence->full_feedback = true;
      findings.counterexample = context.viewer.shown(std::move(*found));
    }
  }
  return findings;
}

}  // namespace judge::web
