#include "cli/command.hpp"
#include "contestant/show/problem_report.hpp"
#include "engine/judging/missing_parts.hpp"

namespace judge {
namespace {

ExitCode show(const Invocation& call) {
  Problem problem = call.engine.load(call.engine.catalogue().find(call.arguments.text("PROBLEM")));
  require_true_settings(problem);
  make_missing_samples(call.engine, problem);
  print_out(call.json ? problem_json(problem).dump()
                      : format_problem(problem, user_language(), Style::of_stdout()));
  return ExitCode::passed;
}

}  // namespace

Command show_command() {
  return {
      "show",
      message_id("Show a problem's statement and samples"),
      {{Parameter::Kind::operand, "PROBLEM", message_id("An id, or a package's folder or zip")}},
      show};
}

}  // namespace judge
