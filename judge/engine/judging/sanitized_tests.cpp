#include "engine/judging/sanitized_tests.hpp"

#include <fmt/format.h>

#include <mutex>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/diagnosis/sanitized_program.hpp"
#include "engine/grading/test_text.hpp"

namespace judge {
namespace {

void require_runtimes(const Build& build, const Language& language) {
  for (const std::string& line : split_lines(build.log)) {
    if (!contains(line, "ld") || !contains(line, "cannot ") || !contains(line, "san")) continue;
    throw MissingTool("",
                      msg("--sanitize needs the sanitizers' libraries: {}", printable_line(line)),
                      msg("install libasan and libubsan for {}", language.tool));
  }
}

// Without `run_all`, the runs after the first fault may be left empty.
std::vector<SanitizedRun> run_each(Engine& engine, const Program& program,
                                   const Judgement& judgement, std::span<const TestCase> tests,
                                   const SubmitOptions& options) {
  std::vector<SanitizedRun> runs(judgement.grade.tests.size());
  std::vector<std::optional<Runner>> runners(options.lanes != 0 ? options.lanes : engine.jobs());
  std::mutex mutex;
  std::size_t first_fault = runs.size();
  std::size_t done = 0;
  parallel_for(runs.size(), runners.size(), [&](std::size_t index, std::size_t lane) {
    if (const std::lock_guard lock(mutex); !options.run_all && index > first_fault) return;
    std::optional<Runner>& runner = runners[lane];
    if (!runner) runner.emplace(engine.sandbox(), program);
    const auto beside_others = engine.run_gate().enter();
    SanitizedRun run = run_sanitized(*runner, judgement.source,
                                     {.usage = judgement.grade.tests[index].usage,
                                      .limits = judgement.limits,
                                      .input = without_byte_order_mark(tests[index].input)});
    const std::lock_guard lock(mutex);
    if (run.fault && index < first_fault) {
      first_fault = index;
    } else {
      run.output = {};  // only the first failure's is shown
    }
    runs[index] = std::move(run);
    options.on_progress(Stage::sanitizing, ++done, runs.size());
  });
  return runs;
}

}  // namespace

void recheck_with_sanitizers(Engine& engine, Judgement& judgement, std::span<const TestCase> tests,
                             const SubmitOptions& options) {
  const Language& language = *judgement.source.language;
  std::vector<std::string>& notes = judgement.build.notes;
  Grade& grade = judgement.grade;
  if (language.sanitize.empty()) {
    notes.push_back(fmt::format("--sanitize does nothing for {}", language.name));
    return;
  }
  if (grade.verdict() == Verdict::judge_error) return;
  options.on_progress(Stage::sanitizing, 0, 0);
  const Build build = build_sanitized(engine, judgement.source);
  if (!build.program) {
    require_runtimes(build, language);
    notes.emplace_back("the program does not compile with sanitizers, so they checked nothing");
    return;
  }

  const std::vector<SanitizedRun> runs =
      run_each(engine, *build.program, judgement, tests, options);
  std::size_t unfinished = 0;
  bool found = false;
  for (std::size_t index = 0; index < grade.tests.size(); ++index) {
    const std::optional<CrashCause>& fault = runs[index].fault;
    if (!fault) {
      if (!runs[index].finished) ++unfinished;
      continue;
    }
    found = true;
    TestResult& test = grade.tests[index];
    if (!grade.first_failure || index <= grade.first_failure->index) {
      if (test.verdict == Verdict::accepted) {
        notes.emplace_back("the ordinary build passes this test, but only by luck");
      }
      grade.first_failure = {.index = index, .test = tests[index], .output = runs[index].output};
      judgement.diagnosis = fault;
    }
    test.verdict = Verdict::run_time_error;
    test.reason = fault->file.empty()
                      ? fault->text
                      : fmt::format("{}, {}:{}", fault->text, fault->file, fault->line);
    if (!options.run_all) grade.tests.resize(index + 1);
  }
  if (unfinished > 0) {
    notes.push_back(
        fmt::format("with sanitizers, {} of the tests did not run to the end", unfinished));
  } else if (!found) {
    notes.emplace_back("the sanitizers found no fault");
  }
}

}  // namespace judge
