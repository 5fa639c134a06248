#include "engine/problem/added.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engine/problem/judge_settings.hpp"

namespace judge {

// Not "problems", which holds the built-in ones when judge is installed in ~/.local.
fs::path added_problems_folder() {
  fs::path base = environment("XDG_DATA_HOME");
  if (!base.is_absolute()) base = fs::path(environment("HOME")) / ".local/share";
  return base.is_absolute() ? resolved(base / "judge/added") : fs::path();
}

std::vector<ProblemLocation> added_problems() {
  std::vector<ProblemLocation> found;
  const fs::path folder = added_problems_folder();
  if (!is_folder(folder)) return found;
  try {
    for (const fs::path& entry : list_folder(folder)) {
      if (is_folder(entry)) found.push_back(ProblemLocation::of_package(entry));
    }
  } catch (const UserError&) {
    found.clear();  // HOME may be another user's, as after su.
  }
  return found;
}

bool is_added(const ProblemLocation& location) {
  static const fs::path folder = added_problems_folder();
  return location.description.parent_path() == folder;
}

void take_additions(Problem& problem) {
  const Problem added = load_problem(ProblemLocation::of_package(problem.location.additions));
  if (!added.checking->is_default()) {
    problem.checking = added.checking;
    std::erase_if(problem.faults, [](const Fault& fault) { return fault.check == Check::outputs; });
    for (TestGroup& group : problem.root_group.groups) group.output_validator_args.clear();
  }
  problem.faults.insert(problem.faults.end(), added.faults.begin(), added.faults.end());
  problem.solutions.insert(problem.solutions.end(), added.solutions.begin(), added.solutions.end());
  problem.generators.insert(problem.generators.end(), added.generators.begin(),
                            added.generators.end());

  std::vector<TestCase> tests = problem.tests;
  for (TestCase test : added.tests) {
    const auto is_the_same = [&](const TestCase& other) {
      return other.is_sample() && trim(other.input.text()) == trim(test.input.text());
    };
    if (test.is_sample() && std::ranges::any_of(problem.tests, is_the_same)) continue;
    test.name.insert(test.name.find('/') + 1, "added-");
    tests.push_back(std::move(test));
  }
  for (TestCase& test : tests) {
    test.checking = problem.checking;
    test.output_validator_args = problem.secret_group().output_validator_args;
  }
  problem.set_tests(std::move(tests));

  if (std::ranges::any_of(added.faults, &Fault::spoils_verdicts)) return;
  JudgeSettings settings = saved_judge_settings(problem.location.additions);
  // `judge add` writes this by itself, and the collection's references need not keep to it.
  if (settings.compare == "lines") settings.compare.clear();
  if (!problem.checking->is_default()) {
    settings.compare.clear();
    settings.tolerance.reset();
  }
  problem.limits.time = settings.time.value_or(problem.limits.time);
  problem.limits.memory_mib = settings.memory_mib.value_or(problem.limits.memory_mib);
  problem.allowances = settings.allowances.value_or(problem.allowances);
  set_comparison(problem, settings);
}

fs::path folder_for_additions(const Problem& problem) {
  const ProblemLocation& location = problem.location;
  if (problem.format == Format::plain && !location.unpacked) return location.description;
  const fs::path added = added_problems_folder();
  return location.is_collected && !added.empty() ? added / location.id : fs::path();
}

}  // namespace judge
