#include <variant>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "contestant/show/problem_report.hpp"
#include "result/common.hpp"

namespace judge {
namespace {

ExitCode list(const Invocation& call) {
  const std::vector<ProblemLocation>& locations = call.engine.catalogue().all();
  const std::string search = join(call.arguments.texts("WORD"), " ");
  std::vector<std::variant<std::monostate, ProblemSummary, UserError>> readings(locations.size());
  parallel_for(locations.size(), call.engine.jobs(), [&](std::size_t i, std::size_t) {
    try {
      const Problem problem = load_problem(locations[i]);
      require_true_settings(problem);
      if (ProblemSummary summary(problem); summary.matches(search))
        readings[i] = std::move(summary);
    } catch (const UserError& error) {
      if (ProblemSummary(locations[i].id).matches(search)) readings[i].emplace<UserError>(error);
    }
  });
  std::vector<ProblemSummary> problems;
  std::vector<UserError> unreadable;
  for (const auto& reading : readings) {
    if (const auto* summary = std::get_if<ProblemSummary>(&reading)) problems.push_back(*summary);
    if (const auto* error = std::get_if<UserError>(&reading)) unreadable.push_back(*error);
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
  return {"list",
          message_id("List the problems"),
          {{Parameter::Kind::operands, "WORD",
            message_id("Only those with each of these in their id or title")}},
          list};
}

}  // namespace judge
