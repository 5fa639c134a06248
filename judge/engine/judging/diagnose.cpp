#include "engine/judging/diagnose.hpp"

#include <algorithm>
#include <csignal>

#include "base/error.hpp"
#include "engine/diagnosis/sanitized_program.hpp"
#include "engine/diagnosis/sanitizer_report.hpp"
#include "engine/diagnosis/uncaught_exception.hpp"
#include "engine/grading/test_text.hpp"

namespace judge {
namespace {

// The stack may take all the memory, so an endless recursion passes that limit before it crashes.
bool may_have_a_bug_to_find(const Usage& usage) {
  constexpr int kCrashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGBUS};
  return usage.ending == Ending::memory_limit ||
         (usage.ending == Ending::signalled && std::ranges::count(kCrashes, usage.signal) > 0);
}

std::optional<CrashCause> read_exception(const Source& source, const FailedRun& run) {
  if (verdict_of(run.usage) != Verdict::run_time_error) return std::nullopt;
  const auto exception = find_uncaught_exception(run.errors);
  if (!exception) return std::nullopt;
  CrashCause cause = explain(*exception);
  locate(cause, exception->frames, source);
  return cause;
}

std::optional<CrashCause> rerun_with_sanitizers(Engine& engine, const Source& source,
                                                const FailedRun& run) {
  const Build build = build_sanitized(engine, source);
  if (!build.program) return std::nullopt;
  Runner runner(engine.sandbox(), *build.program);
  const auto beside_others = engine.run_gate().enter();
  std::optional<CrashCause> cause = run_sanitized(runner, source, run).fault;
  const bool is_beside_the_point =
      cause && is_survivable(*cause) && run.usage.ending == Ending::memory_limit;
  return is_beside_the_point ? std::nullopt : cause;
}

}  // namespace

std::optional<CrashCause> diagnose(Engine& engine, const Source& source, const FailedRun& run) {
  if (source.language->sanitize.empty()) return read_exception(source, run);
  if (!may_have_a_bug_to_find(run.usage)) return std::nullopt;
  try {
    return rerun_with_sanitizers(engine, source, run);
  } catch (const Error&) {
    return std::nullopt;  // the verdict stands without it
  }
}

void diagnose(Engine& engine, Judgement& judgement) {
  const std::optional<Failure>& failure = judgement.grade.first_failure;
  if (!failure || judgement.diagnosis) return;
  if (!failure->test.needs_only_its_input() && !judgement.source.language->sanitize.empty()) return;
  judgement.diagnosis = diagnose(engine, judgement.source,
                                 {.usage = judgement.grade.tests[failure->index].usage,
                                  .limits = judgement.limits,
                                  .input = without_byte_order_mark(failure->test.input),
                                  .errors = failure->errors});
}

}  // namespace judge
