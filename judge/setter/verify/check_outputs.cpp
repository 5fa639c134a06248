#include "setter/verify/checks.hpp"

namespace judge {

void check_example_outputs(Engine& engine, const Problem& problem, Findings& findings) {
  if (problem.example_outputs.empty()) return;
  if (problem.checking->interactor) {
    findings.not_checked({display_path(problem.example_outputs.front().output.path().parent_path()),
                          msg("an interactive problem has no outputs to check"),
                          msg("remove the folder")});
    return;
  }
  TestRunner test_runner(engine, problem.checking, 1);
  for (const ExampleOutput& example : problem.example_outputs) {
    const std::string file = display_path(example.output.path());
    try {
      const CheckerResult checked = test_runner.check(example.test, example.output, 0).checked;
      if (checked.accepted == example.is_valid) continue;
      findings.error(Check::outputs,
                     {file,
                      example.is_valid ? msg("should be accepted, but is not: {}", checked.reason)
                                       : msg("should be rejected, but is accepted"),
                      msg("correct the checker, or the file")});
    } catch (const ToolFailure& error) {
      findings.error(Check::programs,
                     {error.where(), msg("{}, on {}", error.cause(), file), error.fix()});
    }
  }
}

}  // namespace judge
