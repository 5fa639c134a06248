
#include "base/json.hpp"
#include "cli/command.hpp"
#include "result/progress.hpp"
#include "result/terminal.hpp"
#include "setter/generate/generate.hpp"
#include "setter/new/new_problem.hpp"
#include "setter/new/new_report.hpp"

namespace judge {
namespace {

ProblemKind kind_from(const Arguments& arguments) {
  if (arguments.has("--interactive") && arguments.has("--checker")) {
    throw UserError("", msg("--interactive and --checker cannot be combined"),
                    msg("give --interactive alone: the interactor is also the checker"));
  }
  using enum ProblemKind;
  std::pair<std::string, ProblemKind> chosen{"", plain};
  for (const auto& one : {std::pair("--checker", checker), std::pair("--interactive", interactive),
                          std::pair("--scoring", scoring), std::pair("--grader", grader)}) {
    if (!arguments.has(one.first)) continue;
    if (chosen.second != plain) {
      throw UserError("", msg("{} and {} cannot be combined", chosen.first, one.first),
                      msg("start from one kind, and copy in what you need of the other"));
    }
    chosen = one;
  }
  return chosen.second;
}

ExitCode run_new(const Invocation& call) {
  const ProblemKind kind = kind_from(call.arguments);
  const fs::path folder = resolved(fs::path(".") / call.arguments.text("--root"));
  const ProblemLocation problem =
      place_new_problem(call.engine.catalogue(), folder, call.arguments.text("ID"));
  const std::string isolation = name_of(call.engine.sandbox().level());
  write_new_problem(problem, kind);

  ProgressLine progress;
  progress.show(msg("Making the first tests"));
  const Generation tests = generate_tests(call.engine, problem, GenerateMode::install);
  progress.clear();
  if (!tests.faults.empty()) throw UserError(tests.faults.front());

  print_out(call.json ? new_problem_json(problem).add("isolation", isolation).dump()
                      : format_new_problem(problem, Style::of_stdout()));
  return ExitCode::passed;
}

}  // namespace

Command new_command() {
  using enum Parameter::Kind;
  return {
      "new",
      message_id("Start a problem that passes verify"),
      {{operand, "ID", message_id("Its id, in small letters and digits")},
       {flag, "--checker", message_id("With a checker, for several right answers")},
       {flag, "--interactive", message_id("With an interactor, which talks to the solution")},
       {flag, "--scoring", message_id("With subtasks, each worth some points")},
       {flag, "--grader", message_id("With a grader, which calls a function of the solution's")}},
      run_new};
}

}  // namespace judge
