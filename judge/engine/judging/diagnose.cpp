#include "engine/judging/diagnose.hpp"

#include <algorithm>
#include <csignal>

#include "base/error.hpp"
#include "engine/diagnosis/sanitized_program.hpp"
#include "engine/diagnosis/sanitizer_report.hpp"
#include "engine/diagnosis/uncaught_exception.hpp"
#include "engine/grading/grader.hpp"
#include "engine/grading/solution_build.hpp"

namespace judge {
namespace {

// The stack may take all the memory, so an endless recursion passes that limit before it crashes.
bool may_have_a_bug_to_find(const Usage& usage) {
  constexpr int kCrashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGBUS};
  return usage.ending == Ending::memory_limit ||
         (usage.ending == Ending::signalled && std::ranges::count(kCrashes, usage.signal) > 0);
}

std::optional<CrashCause> read_exception(const Source& source, const OrdinaryRun& run) {
  if (verdict_of(run.usage) != Verdict::run_time_error) return std::nullopt;
  const auto exception = find_uncaught_exception(run.errors);
  if (!exception) return std::nullopt;
  CrashCause cause = explain(*exception);
  locate(cause, exception->frames, source);
  return cause;
}

std::optional<CrashCause> rerun_with_sanitizers(Engine& engine, const SolutionBuild& solution,
                                                const OrdinaryRun& run) {
  const Build build = solution.build_with_sanitizers(engine);
  if (!build.program) return std::nullopt;
  SanitizedProgram program(engine.sandbox(), *build.program, solution.source(), 1);
  const auto beside_others = engine.run_gate().enter();
  std::optional<CrashCause> cause = program.repeat(run, 0).fault;
  const bool is_beside_the_point =
      cause && is_survivable(*cause) && run.usage.ending == Ending::memory_limit;
  return is_beside_the_point ? std::nullopt : cause;
}

}  // namespace

std::optional<CrashCause> diagnose(Engine& engine, const Source& source, const OrdinaryRun& run,
                                   const Problem* problem) {
  if (source.language->sanitize.empty()) return read_exception(source, run);
  if (!may_have_a_bug_to_find(run.usage)) return std::nullopt;
  try {
    const std::uint64_t memory = run.limits.memory_bytes;
    return rerun_with_sanitizers(engine,
                                 problem != nullptr ? SolutionBuild(source, *problem, memory)
                                                    : SolutionBuild(source, memory),
                                 run);
  } catch (const Error&) {
    return std::nullopt;  // the verdict stands without it
  }
}

void diagnose(Engine& engine, const ReadyProblem& problem, const Source& source, Result& result) {
  const std::optional<Evidence>& evidence = result.evidence;
  if (!evidence || evidence->verdict == Verdict::judge_error || result.diagnosis) return;
  const std::vector<TestCase>& tests = problem.problem().tests;
  const auto own = std::ranges::find(tests, evidence->name, &TestCase::name);
  const bool can_repeat =
      (own != tests.end() ? *own : problem.problem().new_test("secret/")).needs_only_its_input();
  if (!can_repeat && !source.language->sanitize.empty()) return;
  result.diagnosis =
      diagnose(engine, source,
               {.usage = result.evidence_test()->usage,
                .limits = with_room_for(evidence->expected.value_or(Excerpt()).text, result.limits),
                .input = evidence->input.value_or(Excerpt()).text,
                .errors = evidence->errors.value_or(Excerpt()).text},
               &problem.problem());
}

}  // namespace judge
