#include "setter/verify/verify.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/judging/missing_parts.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/suite/explanation.hpp"
#include "engine/suite/manifest.hpp"
#include "setter/generate/generate.hpp"
#include "setter/verify/checks.hpp"

namespace judge {
namespace {

// A fault that ends one check leaves the others to go on.
void attempt(Check check, Findings& findings, const std::function<void()>& work) {
  try {
    work();
  } catch (const Unsupported& error) {
    findings.not_checked(error);
  } catch (const MissingTool& error) {
    findings.not_checked(error);
  } catch (const UserError& error) {
    findings.error(check, error);
  }
}

void report(const Fault& fault, Findings& findings) {
  if (fault.check == Check::not_checked) return findings.not_checked(fault.error);
  findings.add(fault.is_warning ? Finding::Severity::warning : Finding::Severity::error,
               fault.check, fault.error);
}

Plan plan_of(const Problem& problem, Findings& findings) {
  const ProblemLocation& location = problem.location;
  Plan plan;
  attempt(Check::plan, findings, [&] {
    if (is_file(location.plan_file())) {
      plan = load_plan(problem);
    } else if (!files_made_in(location.tests).empty()) {
      throw missing_plan(location);
    }
  });
  return plan;
}

// A typo in a folder's name would otherwise turn its solutions' checks off.
void check_solution_folders(const Problem& problem, const Languages& languages,
                            Findings& findings) {
  for (const Solution& solution : problem.solutions) {
    if (solution.has_expectation) continue;
    const auto meant = closest(to_lower(solution.category), standard_categories());
    findings.add(
        meant ? Finding::Severity::error : Finding::Severity::warning, Check::solutions,
        {display_path(solution.path.parent_path()), msg("implies no verdict, so any would pass"),
         meant ? msg("rename it to {}", *meant)
               : msg("give it permitted or required verdicts in submissions.yaml")});
  }
  if (problem.format == Format::polygon || problem.format == Format::library_checker) return;
  for (const fs::path& path : list_folder(problem.location.solutions)) {
    if (!is_file(path) || !languages.by_extension(path)) continue;
    findings.not_checked({display_path(path), msg("is in no folder of a verdict"),
                          msg("move it to accepted/, wrong_answer/ or the like")});
  }
}

void check_time_resolution(const Problem& problem, Findings& findings) {
  const ProblemLimits& limits = problem.limits;
  if (problem.format != Format::icpc || limits.time % limits.time_resolution == Duration::zero())
    return;
  findings.warning(
      Check::time_limit,
      {display_path(problem.location.description / "problem.yaml"),
       msg("the time limit of {} is no multiple of time_resolution, which is {}",
           format_duration(limits.time), format_duration(limits.time_resolution)),
       msg("round it, or add time_resolution: {} under limits", to_seconds(limits.time))});
}

void check_explainer(Engine& engine, const Problem& problem, Findings& findings) {
  const std::optional<fs::path> path = find_explainer(engine, problem);
  if (!path) return;
  try {
    Explainer explainer(engine, problem, *path);
    for (const TestCase& sample : problem.samples()) {
      explainer.text(sample);
      explainer.svg(sample);
    }
  } catch (const Unsupported& error) {
    findings.not_checked(error);
  } catch (const MissingTool& error) {
    findings.not_checked({display_path(*path), error.cause(), error.fix()});
  }
}

// DOMjudge, Polygon and plain folders get by without these, and then that much goes unchecked.
std::vector<SuiteFault> without_optional_programs(const Problem& problem,
                                                  std::vector<SuiteFault> faults,
                                                  Findings& findings) {
  if (problem.format == Format::icpc || is_file(problem.location.plan_file())) return faults;
  std::erase_if(faults, [&](const SuiteFault& fault) {
    const bool is_optional =
        (fault.kind == SuiteFault::Kind::validator && problem.input_validators.empty()) ||
        (fault.kind == SuiteFault::Kind::reference && problem.format == Format::plain &&
         problem.solutions.empty());
    if (is_optional) findings.not_checked(fault.error);
    return is_optional;
  });
  return faults;
}

void check_problem(Engine& engine, Problem& problem, const VerifyOptions& options,
                   Verification& result, Findings& findings) {
  const auto progress_of = [&](const Message& activity) -> SuiteProgress {
    return [&options, activity](std::size_t done, std::size_t total) {
      options.on_progress(activity, done, total);
    };
  };
  for (const Fault& fault : problem.faults) report(fault, findings);
  check_time_resolution(problem, findings);
  check_solution_folders(problem, engine.languages(), findings);
  attempt(Check::statement, findings, [&] { check_statements(problem, findings); });

  const Plan plan = plan_of(problem, findings);
  options.on_progress(msg("compiling"), 0, 0);
  ProblemPrograms programs(engine, problem, calls_of(plan.tests),
                           ProblemPrograms::Unavailable::skip);
  for (const SuiteFault& skipped : programs.skipped()) findings.not_checked(skipped.error);

  BuildTimes times{.start = std::time(nullptr)};
  const Suite suite = build_suite(engine, programs, problem, plan, progress_of(msg("generating")));
  times.end = std::time(nullptr);
  report_suite_faults(without_optional_programs(problem, suite.faults, findings), findings);
  attempt(Check::programs, findings,
          [&] { make_missing_tests(engine, problem, progress_of(msg("generating"))); });
  if (!problem.missing_tests.empty()) return;
  attempt(Check::plan, findings, [&] { check_hashes(problem, findings); });
  if (!plan.tests.empty()) {
    attempt(Check::plan, findings, [&] { check_plan(problem, plan, suite, findings); });
  }
  if (std::ranges::all_of(problem.tests, &TestCase::is_sample) && problem.format != Format::plain) {
    findings.error(Check::tests,
                   {display_path(problem.location.tests / "secret"), msg("holds no tests"),
                    msg("add NAME.in and NAME.ans for each, or list them in plan.yaml")});
  }

  options.on_progress(msg("validating"), 0, 0);
  check_inputs(engine, programs, problem, findings);
  attempt(Check::programs, findings, [&] { probe_validators(programs, problem, findings); });
  attempt(Check::programs, findings, [&] { probe_checker(engine, programs, problem, findings); });
  attempt(Check::programs, findings, [&] { check_explainer(engine, problem, findings); });
  attempt(Check::programs, findings, [&] { check_example_outputs(engine, problem, findings); });
  attempt(Check::time_limit, findings,
          [&] { infer_time_limit(engine, problem, progress_of(msg("timing solutions"))); });
  attempt(Check::programs, findings, [&] {
    const auto ready = prepare(engine, problem, {.scope = Scope::as_given});
    result.solutions = run_solutions(engine, *ready, options.slow_solutions,
                                     progress_of(msg("running solutions")));
    for (const SolutionRun& run : result.solutions) {
      if (run.fault) report(*run.fault, findings);
    }
    check_solutions(problem, result.solutions, options.time_margins, findings);
  });
  options.on_progress(msg("repeating generators"), 0, 0);
  check_determinism(engine, programs, problem, plan, suite, times, findings);
  attempt(Check::programs, findings, [&] { check_seeds(programs, plan, suite, findings); });
  if (suite.faults.empty()) check_stress_calls(engine, programs, problem, plan, findings);
}

}  // namespace

std::string file_of(const Problem& problem, const std::string& test_name, const Blob& content,
                    const char* extension) {
  return display_path(content.path().empty() ? problem.location.tests / (test_name + extension)
                                             : content.path());
}

std::vector<Finding> check_tests_alone(Engine& engine, const ProblemLocation& location,
                                       const SuiteProgress& on_progress) {
  Findings findings;
  Problem problem = engine.load(location);
  const Plan plan = plan_of(problem, findings);
  ProblemPrograms programs(engine, problem, calls_of(plan.tests),
                           ProblemPrograms::Unavailable::skip);
  Suite suite = build_suite(engine, programs, problem, plan, on_progress);
  std::erase_if(suite.faults, [&](const SuiteFault& fault) {
    const bool is_of_validator = fault.kind == SuiteFault::Kind::validator;
    return plan.tests.empty() && (!is_of_validator || problem.input_validators.empty());
  });
  report_suite_faults(suite.faults, findings);
  for (const SuiteFault& skipped : programs.skipped()) {
    if (skipped.kind != SuiteFault::Kind::reference || !plan.tests.empty())
      findings.not_checked(skipped.error);
  }
  make_missing_tests(engine, problem, on_progress);
  attempt(Check::plan, findings, [&] { check_hashes(problem, findings); });
  if (!plan.tests.empty()) check_plan(problem, plan, suite, findings);
  check_validity(engine, programs, problem, findings);
  return findings.all();
}

std::size_t Verification::errors() const {
  return std::ranges::count_if(findings, &Finding::is_error);
}

Verification verify_problem(Engine& engine, const ProblemLocation& location,
                            const VerifyOptions& options) {
  const Clock::time_point start = Clock::now();
  Verification result{.location = location};
  Findings findings;
  attempt(Check::metadata, findings, [&] { result.problem = engine.load(location); });
  if (result.problem) check_problem(engine, *result.problem, options, result, findings);
  result.findings = findings.all();
  result.time = elapsed_since(start);
  return result;
}

}  // namespace judge
