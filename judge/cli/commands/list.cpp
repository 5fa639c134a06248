#include "cli/command.hpp"
#include "contestant/show/problem_report.hpp"
#include "result/common.hpp"

namespace judge {
namespace {

ExitCode list(const Invocation& call) {
  std::vector<Problem> problems;
  std::vector<UserError> unreadable;
  for (const ProblemLocation& location : call.engine.catalogue().all()) {
    try {
      Problem problem = call.engine.load(location);
      require_true_settings(problem);
      problems.push_back(std::move(problem));
    } catch (const UserError& error) {
      unreadable.push_back(error);
    }
  }
  Json json = problem_list_json(problems);
  if (!unreadable.empty()) json.add("error", unreadable.front().what());
  print_out(call.json ? json.dump()
                      : format_problem_list(problems, user_language(), Style::of_stdout()));
  for (const UserError& error : unreadable) print_err(format_error(error, Style::of_stderr()));
  return unreadable.empty() ? ExitCode::passed : ExitCode::user_error;
}

}  // namespace

Command list_command() {
  return {"list", message_id("List the problems"), {}, list};
}

}  // namespace judge
