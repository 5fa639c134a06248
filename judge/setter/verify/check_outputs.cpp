#include "setter/verify/checks.hpp"

namespace judge {

namespace {

std::vector<ExampleOutput> shown_outputs(const Problem& problem) {
  std::vector<ExampleOutput> outputs;
  if (problem.checking->is_dialogue()) return outputs;
  for (const TestCase& test : problem.tests) {
    const auto display = problem.displays.find(test.name);
    const std::optional<Blob> shown =
        display == problem.displays.end() ? std::nullopt : display->second.output;
    if (shown && display->second.output_is_checked) outputs.push_back({test, *shown, true});
    const bool shows_answer = !shown && test.is_sample() &&
                              !problem.sample_dialogues.contains(test.name + ".interaction");
    if (shows_answer && !problem.checking->is_default() && !test.answer.path().empty() &&
        (problem.format == Format::icpc || problem.format == Format::legacy)) {
      outputs.push_back({test, test.answer, true});
    }
  }
  return outputs;
}

}  // namespace

void check_example_outputs(Engine& engine, const Problem& problem, Findings& findings) {
  std::vector<ExampleOutput> examples = shown_outputs(problem);
  examples.insert(examples.end(), problem.example_outputs.begin(), problem.example_outputs.end());
  if (examples.empty()) return;
  if (problem.checking->interactor) {
    findings.not_checked({display_path(problem.example_outputs.front().output.path().parent_path()),
                          msg("an interactive problem has no outputs to check"),
                          msg("remove the folder")});
    return;
  }
  TestRunner test_runner(engine, problem.checking, 1);
  for (const ExampleOutput& example : examples) {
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
