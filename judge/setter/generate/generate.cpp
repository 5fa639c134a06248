#include "setter/generate/generate.hpp"

#include <algorithm>

#include "engine/suite/manifest.hpp"
#include "setter/generate/install.hpp"

namespace judge {
namespace {

using Status = Generation::Status;

Status check(const FileSet& files, Generation& result) {
  result.differences = check_suite(files, result.problem.tests);
  const auto is_harmless = [](const Difference& d) {
    return d.kind == Difference::Kind::foreign_file;
  };
  return std::ranges::all_of(result.differences, is_harmless) ? Status::unchanged : Status::differs;
}

Status install(const FileSet& files, Generation& result) {
  std::vector<Difference> differences = install_suite(files, result.problem.tests);
  for (const Difference& difference : differences) {
    if (difference.kind != Difference::Kind::in_the_way) continue;
    result.faults.emplace_back(
        display_path(result.problem.tests / difference.file),
        msg("is in the way of the plan's tests, and generate did not make it"),
        msg("move or remove it, or rename the test in the plan"));
  }
  if (!result.faults.empty()) return Status::failed;
  result.differences = std::move(differences);
  return std::ranges::all_of(result.differences, &Difference::is_foreign) ? Status::unchanged
                                                                          : Status::updated;
}

Status run(Engine& engine, GenerateMode mode, const SuiteProgress& on_progress,
           Generation& result) {
  if (!is_file(result.problem.plan_file())) {
    // Tests that were generated must not escape the check by losing their plan.
    if (!files_made_in(result.problem.tests).empty()) throw missing_plan(result.problem);
    return Status::no_plan;
  }
  const Problem problem = engine.load(result.problem);
  const Plan plan = load_plan(problem);
  const Suite suite = build_suite(engine, problem, plan, on_progress);
  for (const SuiteFault& fault : suite.faults) result.faults.push_back(fault.error);
  if (!result.faults.empty()) return Status::failed;

  result.samples = std::ranges::count(suite.tests, TestKind::sample, &BuiltTest::kind);
  result.secret_tests = std::ranges::count(suite.tests, TestKind::secret, &BuiltTest::kind);
  result.invalid_inputs = std::ranges::count(suite.tests, TestKind::invalid, &BuiltTest::kind);
  const FileSet files = files_of(suite);
  return mode == GenerateMode::check ? check(files, result) : install(files, result);
}

}  // namespace

Generation generate_tests(Engine& engine, const ProblemLocation& problem, GenerateMode mode,
                          const SuiteProgress& on_progress) {
  Generation result{.problem = problem};
  try {
    result.status = run(engine, mode, on_progress, result);
  } catch (const UserError& error) {
    result.faults.push_back(error);
  }
  return result;
}

UserError missing_plan(const ProblemLocation& problem) {
  return {display_path(problem.plan_file()), msg("no such file"),
          msg("write the plan there, as in secret: [{{name: small, run: random n=10, count: 5}}]")};
}

}  // namespace judge
