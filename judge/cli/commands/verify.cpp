#include "setter/verify/verify.hpp"

#include "cli/options.hpp"
#include "result/progress.hpp"
#include "setter/verify/verify_report.hpp"

namespace judge {
namespace {

Parameter time_margins_parameter() {
  return {.kind = Parameter::Kind::option,
          .name = "--time-margins",
          .help = message_id("warn, on a slow machine (default: error)"),
          .value_name = "LEVEL",
          .choices = {"error", "warn"}};
}

VerifyOptions verify_options(const Arguments& arguments) {
  VerifyOptions options;
  if (arguments.has("--all")) options.slow_solutions = SlowSolutions::run_every_test;
  if (arguments.choice("--time-margins", time_margins_parameter().choices) == "warn") {
    options.time_margins = Finding::Severity::warning;
  }
  return options;
}

void print_problem(const Invocation& call, const VerifyReport& report) {
  const Verification& problem = report.problems.back();
  const bool on_github = environment("GITHUB_ACTIONS") == "true";
  if (call.json) {
    if (on_github) print_err(github_annotations(problem));
    return;
  }
  const std::string text = (report.problems.size() > 1 ? "\n" : "") +
                           format_verification(report, problem, Style::of_stdout());
  print_out(on_github ? without_github_commands(text) + github_annotations(problem) : text);
}

ExitCode verify(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  VerifyOptions options = verify_options(arguments);
  VerifyReport report{.strict = arguments.has("--strict")};
  for (const ProblemLocation& problem :
       call.engine.catalogue().select(arguments.texts("PROBLEM"))) {
    ProgressLine progress;
    options.on_progress = [&](const Message& activity, std::size_t done, std::size_t total) {
      progress.show(msg("{}: {}", problem.id, activity), done, total);
    };
    report.problems.push_back(verify_problem(call.engine, problem, options));
    progress.clear();
    print_problem(call, report);
  }
  if (arguments.has("--junit")) write_file(arguments.text("--junit"), verify_junit(report));
  if (arguments.has("--html")) {
    write_file(arguments.text("--html"), verify_html(report, Translator(user_language())));
  }
  if (call.json) {
    print_out(verify_json(report).add("isolation", name_of(call.engine.sandbox().level())).dump());
  }
  return report.passes() ? ExitCode::passed : ExitCode::rejected;
}

}  // namespace

Command verify_command() {
  using enum Parameter::Kind;
  return {"verify",
          message_id("Check that problems are fit to use"),
          {problems_parameter(),
           {flag, "--all", message_id("Go on after a solution's third timeout")},
           {flag, "--strict", message_id("Fail on warnings too")},
           time_margins_parameter(),
           {option, "--junit", message_id("Write the findings as JUnit XML"), "FILE"},
           {option, "--html", message_id("Write a report as one web page"), "FILE"}},
          verify};
}

}  // namespace judge
