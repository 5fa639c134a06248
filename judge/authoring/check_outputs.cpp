#include "authoring/checks.hpp"

namespace judge {

void check_example_outputs(Engine& engine, const Problem& problem, Findings& findings) {
  if (problem.example_outputs.empty()) return;
  if (problem.checking->interactor) {
    findings.not_checked({display_path(problem.example_outputs.front().output.path().parent_path()),
                          "an interactive problem has no outputs to check", "remove the folder"});
    return;
  }
  Referee referee(engine, problem.checking, 1);
  for (const ExampleOutput& example : problem.example_outputs) {
    const std::string file = display_path(example.output.path());
    try {
      const Ruling ruling = referee.check(example.test, example.output, 0).ruling;
      if (ruling.accepted == example.is_valid) continue;
      findings.error("outputs",
                     {file,
                      example.is_valid ? "should be accepted, but is not: " + ruling.reason
                                       : "should be rejected, but is accepted",
                      "correct the checker, or the file"});
    } catch (const ToolFailure& error) {
      findings.error("programs", {error.where(), error.cause() + ", on " + file, error.fix()});
    }
  }
}

}  // namespace judge
