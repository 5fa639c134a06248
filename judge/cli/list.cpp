#include "cli/command.hpp"
#include "report/problem_report.hpp"

namespace judge {
namespace {

ExitCode list(const Invocation& call) {
  std::vector<Problem> problems;
  for (const ProblemLocation& location : call.engine.catalogue().all()) {
    problems.push_back(call.engine.load(location));
  }
  print_out(call.json ? problem_list_json(problems).dump()
                      : format_problem_list(problems, user_language(), Style::of_stdout()));
  return ExitCode::passed;
}

}  // namespace

Command list_command() {
  return {"list", "List the problems", {}, list};
}

}  // namespace judge
