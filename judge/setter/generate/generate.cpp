#include "setter/generate/generate.hpp"

#include <algorithm>

#include "engine/judging/missing_parts.hpp"
#include "engine/problem/formats/library_checker.hpp"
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

// Its tests are never committed, so a check is of hash.json alone. They go where its own tool has
// them, which writes those two folders anew each time.
Status run_for_library_checker(Engine& engine, GenerateMode mode, const SuiteProgress& on_progress,
                               Generation& result) {
  Problem problem = engine.load(result.problem);
  make_missing_tests(engine, problem, on_progress);
  const fs::path& folder = result.problem.tests = problem.location.description;
  result.samples = problem.samples().size();
  result.secret_tests = problem.tests.size() - result.samples;
  result.faults = library_checker::departures_from_hashes(problem);
  if (!result.faults.empty()) return mode == GenerateMode::check ? Status::differs : Status::failed;
  if (mode == GenerateMode::check) return Status::unchanged;
  for (const auto& [name, content] : library_checker::files_of(problem)) {
    const fs::path path = folder / name;
    if (is_file(path) && Blob::of_file(path) == content) continue;
    result.differences.push_back(
        {is_file(path) ? Difference::Kind::changed : Difference::Kind::missing, name});
    std::error_code reported_below;
    fs::create_directories(path.parent_path(), reported_below);
    AtomicFile file(path);
    content.write_to(file.fd(), display_path(path));
    file.commit();
  }
  return result.differences.empty() ? Status::unchanged : Status::updated;
}

Status run(Engine& engine, GenerateMode mode, const SuiteProgress& on_progress,
           Generation& result) {
  if (library_checker::is_problem(result.problem.description))
    return run_for_library_checker(engine, mode, on_progress, result);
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

bool can_generate(const ProblemLocation& problem) {
  return is_file(problem.plan_file()) || library_checker::is_problem(problem.description);
}

UserError missing_plan(const ProblemLocation& problem) {
  return {display_path(problem.plan_file()), msg("no such file"),
          msg("write the plan there, as in secret: [{{name: small, run: random n=10, count: 5}}]")};
}

}  // namespace judge
