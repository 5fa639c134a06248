#include <fmt/format.h>

#include "base/json.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "result/progress.hpp"
#include "result/terminal.hpp"
#include "setter/generate/generate.hpp"
#include "setter/new/new_problem.hpp"

namespace judge {
namespace {

ProblemKind kind_from(const Arguments& arguments) {
  if (!arguments.has("--interactive")) {
    return arguments.has("--checker") ? ProblemKind::checker : ProblemKind::plain;
  }
  if (!arguments.has("--checker")) return ProblemKind::interactive;
  throw UserError("", msg("--interactive and --checker cannot be combined"),
                  msg("give --interactive alone: the interactor is also the checker"));
}

ExitCode run_new(const Invocation& call) {
  const ProblemKind kind = kind_from(call.arguments);
  const fs::path folder = resolved(fs::path(".") / call.arguments.text("--root"));
  const ProblemLocation problem =
      place_new_problem(call.engine.catalogue(), folder, call.arguments.text("ID"));
  const std::string isolation = name_of(call.engine.sandbox().level());
  write_new_problem(problem, kind);

  ProgressLine progress;
  progress.show("Making the first tests");
  const Generation tests = generate_tests(call.engine, problem, GenerateMode::install);
  progress.clear();
  if (!tests.faults.empty()) throw UserError(tests.faults.front());

  std::vector<std::string> folders;
  for (const fs::path& part : problem.folders()) folders.push_back(display_path(part));
  if (call.json) {
    print_out(
        Json::object({{"problem", problem.id}, {"folders", folders}, {"isolation", isolation}})
            .dump());
    return ExitCode::passed;
  }
  print_out(
      printable(fmt::format("Made {0}, a small problem to turn into yours.\n"
                            "  statement, limits, validators  {1}\n"
                            "  solutions                      {2}\n"
                            "  generators and their plan      {3}\n"
                            "  tests                          {4}\n"
                            "After an edit: judge generate {0} && judge verify {0}\n",
                            problem.id, folders[0], folders[1], folders[2], folders[3])));
  return ExitCode::passed;
}

}  // namespace

Command new_command() {
  using enum Parameter::Kind;
  return {"new",
          "Start a problem that passes verify",
          {{operand, "ID", "Its id, in small letters and digits"},
           {flag, "--checker", "With a checker, for several right answers"},
           {flag, "--interactive", "With an interactor, which talks to the solution"}},
          run_new};
}

}  // namespace judge
