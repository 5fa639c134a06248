#include "engine/judging/missing_parts.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/spool.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/judging/solution_runs.hpp"

namespace judge {
namespace {

constexpr Duration kMaxInferenceRun = std::chrono::seconds(30);

// Of the solutions that must be fast. None when none of them runs here.
std::optional<Duration> slowest_run(Engine& engine, Problem trial,
                                    const SuiteProgress& on_progress) {
  const auto ready = prepare(engine, std::move(trial), {.scope = Scope::as_given});
  std::optional<Duration> slowest;
  for (const SolutionRun& run :
       run_solutions(engine, *ready, SlowSolutions::stop_at_first_timeout, on_progress)) {
    // verify reports what is wrong with those that did not run.
    if (run.result.tests.empty() || run.took_at_least(kMaxInferenceRun)) continue;
    slowest = std::max(slowest.value_or(Duration()), run.result.peak.cpu_time);
  }
  return slowest;
}

// With that solution, and only the tests on which its rules forbid TLE.
Problem narrowed_to_fast_parts(Problem trial, const Solution& solution) {
  std::erase_if(trial.tests, [&](const TestCase& test) {
    return std::ranges::none_of(solution.part_rules, [&](const PartRule& rule) {
      return rule.must_be_fast && rule.applies_to(test.name);
    });
  });
  trial.grading = Grading::first_failure;
  trial.solutions = {solution};
  trial.solutions.front().must_be_slow = false;
  trial.solutions.front().part_rules.clear();
  return trial;
}

}  // namespace

void make_missing_tests(Engine& engine, Problem& problem, const SuiteProgress& on_progress) {
  if (problem.missing_tests.empty()) return;
  if (on_progress) on_progress(0, 0);
  std::vector<PlannedTest> calls;
  for (const MissingTest& missing : problem.missing_tests) {
    PlannedTest& call = calls.emplace_back();
    call.name = missing.name;
    call.where = display_path(problem.location.description /
                              (problem.format == Format::polygon ? "problem.xml" : "info.toml"));
    if (missing.command.empty()) continue;
    call.generator = missing.command.front();
    call.arguments.assign(missing.command.begin() + 1, missing.command.end());
  }
  ProblemPrograms programs(engine, problem, calls_of(calls));
  for (const SuiteFault& fault : programs.faults()) {
    if (fault.kind != SuiteFault::Kind::validator) throw UserError(fault.error);
  }
  std::map<std::string, TestCase*> by_name;
  for (TestCase& test : problem.tests) by_name[test.name] = &test;
  Spool spool;
  parallel_for(calls.size(), engine.jobs(), [&](std::size_t item, std::size_t lane) {
    TestCase& test = *by_name.at(calls[item].name);
    if (!calls[item].generator.empty()) {
      test.input = spool.keep(programs.generate(calls[item], lane).value_or(CachedRun()).output);
    }
    test.input = settled_bytes(test.input, LineEnds::keep, spool);
    test.answer = spool.keep(programs.solve(test, lane).value_or(Blob()));
  });
  problem.missing_tests.clear();
}

void make_missing_samples(Engine& engine, Problem& problem, const SuiteProgress& on_progress) {
  if (problem.samples().empty()) build_absent_tests(engine, problem, on_progress);
  std::erase_if(problem.missing_tests,
                [](const MissingTest& test) { return !test.name.starts_with("sample/"); });
  make_missing_tests(engine, problem, on_progress);
}

void infer_time_limit(Engine& engine, Problem& problem, const SuiteProgress& on_progress) {
  if (!problem.limits.time_is_unknown) return;
  Problem trial = problem;
  trial.limits.time = kMaxInferenceRun;
  trial.limits.time_is_unknown = false;
  trial.allowances = Allowances::none;
  std::erase_if(trial.solutions, [](const Solution& solution) { return !solution.must_be_fast; });
  std::optional<Duration> slowest = slowest_run(engine, trial, on_progress);
  for (const Solution& solution : problem.solutions) {
    if (solution.must_be_fast || std::ranges::none_of(solution.part_rules, &PartRule::must_be_fast))
      continue;
    slowest = std::max(slowest,
                       slowest_run(engine, narrowed_to_fast_parts(trial, solution), on_progress));
  }
  if (!slowest) {
    throw UserError(
        display_path(problem.location.description / "problem.yaml"),
        msg("gives no time limit, and no accepted solution runs here to infer one from"),
        msg("add time_limit under limits, or pass --time-limit; judge verify tells of the "
            "solutions"));
  }
  const Duration step = problem.limits.time_resolution;
  const Duration least = scaled(*slowest, problem.limits.ac_to_time_limit);
  problem.limits.time = step * std::max<std::int64_t>(1, (least + step - Duration(1)) / step);
  problem.limits.time_is_unknown = false;
}

}  // namespace judge
