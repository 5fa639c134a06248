#include "engine/judging/judge.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/grading/grade_problem.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/judging/sanitizing.hpp"

namespace judge {
namespace {

Excerpt excerpt_of(const Blob& text, std::uint64_t differing_line = 0) {
  return {.text = text,
          .file = text.path().empty() ? "" : display_path(text.path()),
          .differing_line = differing_line};
}

std::string last_lines_of(std::string_view dialogue) {
  constexpr std::size_t kLinesShown = 12;
  const std::vector<std::string> lines = split_lines(dialogue);
  std::string text = lines.size() > kLinesShown ? "…\n" : "";
  for (const std::string& line : std::span(lines).last(std::min(lines.size(), kLinesShown)))
    text += line + '\n';
  return text;
}

Evidence evidence_of(const Failure& failure, const TestResult& result) {
  const TestCase& test = failure.test;
  const Checking* checking = test.checking.get();
  const std::optional<Mismatch>& mismatch = failure.mismatch;
  Evidence evidence{.index = result.index,
                    .name = test.name,
                    .verdict = result.verdict,
                    .is_problems_fault = result.is_problems_fault,
                    .input = excerpt_of(test.input),
                    .has_checker = checking != nullptr && !checking->is_default()};
  if (checking == nullptr || !checking->is_dialogue()) {
    evidence.expected = excerpt_of(test.answer, mismatch ? mismatch->in_answer.line : 0);
  }
  if (checking == nullptr || !checking->interactor) {
    evidence.output = excerpt_of(failure.output, mismatch ? mismatch->in_output.line : 0);
  }
  if (failure.errors.size() > 0) evidence.errors = excerpt_of(failure.errors);
  evidence.full_feedback = test.full_feedback;
  evidence.reason_is_jurys = result.reason_is_jurys;
  const std::string_view message = trim(result.judge_message);
  // The reason has the start of a short message already, unless there was one for contestants.
  if (evidence.has_checker && result.verdict == Verdict::wrong_answer &&
      !contains(result.reason.english(), message)) {
    evidence.jury_message = message;
  }
  return evidence;
}

void add_display(Evidence& evidence, const Problem& problem) {
  const auto found = problem.displays.find(evidence.name);
  if (found == problem.displays.end()) return;
  const TestDisplay& display = found->second;
  if (display.input) evidence.shown_input = Excerpt{*display.input};
  if (display.output) evidence.shown_expected = Excerpt{*display.output};
  evidence.hint = display.hint;
}

void add_failure(Result& result, const Failure& failure) {
  const TestResult& test = result.tests[failure.index];
  result.reason = test.reason;
  result.evidence = evidence_of(failure, test);
  result.diagnosis = failure.sanitizer_fault;
  if (failure.passes_without_sanitizers) {
    result.notes.push_back({msg("the ordinary build passes this test, but only by luck")});
  }
  if (failure.test.is_derived) {
    result.notes.push_back(
        {msg("this test was derived from the problem's validator, which may allow more than the "
             "statement does")});
  }
  // PowerShell's > writes such files, and then no program passes.
  if (test.verdict != Verdict::judge_error &&
      (has_utf16_mark(failure.test.input) || has_utf16_mark(failure.test.answer))) {
    result.notes.push_back(
        {msg("the failing test seems to be saved as UTF-16, but tests are taken byte for byte; "
             "save it as UTF-8")});
  }
}

// Recording a dialogue takes a second run, which the verdict has to wait for.
bool is_worth_recording(const Result& result, const Evidence& evidence) {
  constexpr Duration kLongestRun = std::chrono::seconds(5);
  const TestResult* test = result.evidence_test();
  return evidence.verdict != Verdict::judge_error && test != nullptr &&
         test->usage.wall_time <= kLongestRun;
}

}  // namespace

Result result_of(Engine& engine, const Source& source, const Build& build) {
  Result result{
      .verdict = build.program ? Verdict::accepted : Verdict::compile_error,
      .source_name = source.name,
      .language_id = source.language->id,
      .language_name = source.language->name,
      .isolation = name_of(engine.sandbox().level()),
      .build = {build.log, build.time, build.cached, build.precompiled_header, build.hints},
      .notes = build.notes};
  if (!build.program) result.reason = compile_error_reason(result.build);
  return result;
}

Result result_of(Engine& engine, const ReadyProblem& problem, const Source& source,
                 const Build* build, Grade grade) {
  Result result = result_of(
      engine, source, build != nullptr ? *build : Build{.program = Program(), .cached = true});
  result.problem = problem.outline();
  result.limits = problem.limits_for(*source.language);
  result.test_count = problem.problem().tests.size();
  result.sample_count = problem.sample_count();
  if (result.verdict == Verdict::compile_error) return result;
  const std::vector<Note>& notes = problem.problem().notes;
  result.notes.insert(result.notes.end(), notes.begin(), notes.end());

  result.verdict = grade.verdict();
  result.tests = std::move(grade.tests);
  result.scorecard = std::move(grade.scorecard);
  for (const TestResult& test : result.tests) {
    result.peak.cpu_time = std::max(result.peak.cpu_time, test.usage.cpu_time);
    result.peak.memory_bytes = std::max(result.peak.memory_bytes, test.usage.memory_bytes);
  }
  if (grade.first_failure) add_failure(result, *grade.first_failure);
  if (result.evidence) add_display(*result.evidence, problem.problem());
  return result;
}

Result judge(Engine& engine, const ReadyProblem& problem, const Source& source,
             const JudgingPolicy& policy, const Progress& progress) {
  progress.on_stage(Stage::compiling, 0, 0);
  const Limits limits = problem.limits_for(*source.language);
  const SolutionBuild solution(source, problem.problem(), limits.memory_bytes);
  const Build build = solution.build(engine, policy.earlier_build);
  if (!build.program) return result_of(engine, problem, source, &build, {});

  const std::size_t lanes = policy.lanes != 0 ? policy.lanes : engine.jobs();
  std::optional<Sanitizing> sanitizing;
  if (policy.sanitize) sanitizing.emplace(engine, problem.problem(), solution, lanes);
  SanitizedProgram* sanitized = sanitizing ? sanitizing->program() : nullptr;

  GradeOptions options{
      .limits = limits,
      .on_progress = progress.of(sanitized != nullptr ? Stage::sanitizing : Stage::testing),
      .on_result = progress.on_test,
      .sanitized = sanitized};
  if (policy.run_all) options.stop_after = nullptr;
  options.on_progress(0, problem.problem().tests.size());
  Grader grader(engine, *build.program, lanes);
  Result result = result_of(engine, problem, source, &build,
                            grade_problem(engine, grader, problem.problem(), options));
  if (sanitizing) sanitizing->add_note(result);
  if (problem.problem().checking->interactor && result.evidence &&
      is_worth_recording(result, *result.evidence)) {
    Evidence& evidence = *result.evidence;
    if (const auto text = grader.dialogue_of(problem.problem().tests.at(evidence.index), limits,
                                             evidence.verdict)) {
      evidence.dialogue = Excerpt{Blob(last_lines_of(*text))};
    }
  }
  return result;
}

}  // namespace judge
