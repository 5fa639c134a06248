#include "authoring/suite.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/prompt.hpp"
#include "grading/diagnose.hpp"
#include "report/common.hpp"
#include "report/progress.hpp"
#include "report/submission_report.hpp"

namespace judge {
namespace {

ExitCode exit_code_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return ExitCode::passed;
  return verdict == Verdict::judge_error ? ExitCode::judge_error : ExitCode::rejected;
}

ExitCode submit(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  SubmitOptions options{.overrides = limit_overrides(arguments),
                        .run_all = arguments.has("--all"),
                        .sanitize = arguments.has("--sanitize")};
  const Source source = source_argument(call);
  if (arguments.has("--problem")) {
    options.problem = call.engine.catalogue().find(arguments.text("--problem"));
  }

  ProgressLine progress;
  options.on_progress = [&](Stage stage, std::size_t done, std::size_t total) {
    progress.show(activity_of(stage), done, total);
  };
  options.complete_problem = [&](Problem& problem) {
    build_absent_tests(call.engine, problem, [&](std::size_t done, std::size_t total) {
      options.on_progress(Stage::generating, done, total);
    });
  };
  options.break_tie = [&](const std::vector<Problem>& tied) {
    progress.clear();
    return ask_for_problem(tied);
  };
  Judgement judgement = judge_submission(call.engine, arguments.text("FILE"), source, options);
  progress.clear();

  const Style style = Style::of_stdout();
  if (!call.json) print_out(format_judgement(judgement, style));
  if (judgement.grade.first_failure) progress.show(style.say("Looking for the cause"));
  diagnose(call.engine, judgement);
  progress.clear();
  print_out(call.json ? judgement_json(judgement).dump()
                      : format_diagnosis(judgement.diagnosis, style));
  call.engine.compiler().start_header_builder();
  return exit_code_of(judgement.verdict());
}

}  // namespace

Command submit_command() {
  using enum Parameter::Kind;
  return {"submit",
          "Compile a solution, run the tests and give the verdict",
          {{operand, "FILE", "The solution's source"},
           {option, "--problem", "An id or a package folder (default: found from the file)",
            "PROBLEM", "-p"},
           {flag, "--all", "Go on after the first failing test"},
           {flag, "--sanitize", "Also run the tests with sanitizers, to find undefined behaviour"},
           language_parameter(),
           time_limit_parameter("the problem's"),
           memory_limit_parameter("the problem's")},
          submit};
}

}  // namespace judge
