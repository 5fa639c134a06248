#include "engine/judging/prepare.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "engine/derive/collection_suite.hpp"
#include "engine/grading/grader.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/judging/missing_parts.hpp"
#include "engine/problem/judge_settings.hpp"
#include "engine/suite/own_input.hpp"

namespace judge {
namespace {

void apply_comparison(Problem& problem, const Overrides& overrides) {
  // A problem that is only a candidate is no reason to refuse the call.
  if (overrides.scope == Scope::samples && !problem.checking->is_default()) return;
  set_comparison(problem, {.compare = overrides.compare, .tolerance = overrides.tolerance});
}

void refuse_faults(const Problem& problem, Scope scope) {
  for (const Fault& fault : problem.faults) {
    const bool is_beside_the_point = scope == Scope::no_tests && fault.check == Check::tests;
    if (fault.spoils_verdicts && !is_beside_the_point) throw UserError(fault.error);
  }
}

// Groups and scores speak of the whole suite, so they go with it.
void replace_tests(Problem& problem, std::vector<TestCase> tests) {
  problem.tests = std::move(tests);
  problem.missing_tests.clear();
  problem.grading = Grading::first_failure;
}

void complete(Engine& engine, Problem& problem, Scope scope, const Progress& progress) {
  if (scope == Scope::as_given) return;
  if (scope == Scope::samples || scope == Scope::no_tests) take_absent_settings(problem);
  if (scope == Scope::samples) {
    make_missing_samples(engine, problem, progress.of(Stage::generating));
    replace_tests(problem, problem.samples());
    return;
  }
  const bool infers = problem.limits.time_is_unknown;
  if (scope != Scope::no_tests || infers) {
    if (problem.format == Format::collection) refuse_faults(problem, scope);
    build_collection_suite(engine, problem, progress.of(Stage::generating));
    build_absent_tests(engine, problem, progress.of(Stage::generating));
    make_missing_tests(engine, problem, progress.of(Stage::generating));
  }
  refuse_faults(problem, scope);
  if (scope == Scope::verdict || infers) problem.require_judgeable();
  infer_time_limit(engine, problem, progress.of(Stage::timing));
  if (scope == Scope::no_tests) replace_tests(problem, {});
}

}  // namespace

Limits LimitOverrides::applied_to(Limits limits) const {
  limits.cpu_time = time.value_or(limits.cpu_time);
  limits.memory_bytes = memory_bytes.value_or(limits.memory_bytes);
  return limits;
}

ReadyProblem::ReadyProblem(Problem problem, const Overrides& overrides)
    : problem_(std::move(problem)),
      limits_(overrides.limits),
      sample_count_(std::ranges::count_if(problem_.tests, &TestCase::is_sample)) {
  ProblemOutline outline{problem_.id, problem_.names};
  outline.has_official_tests = problem_.has_official_tests() && !overrides.own_input;
  outline.test_names.reserve(problem_.tests.size());
  for (const TestCase& test : problem_.tests) outline.test_names.push_back(test.name);
  outline_ = std::make_shared<const ProblemOutline>(std::move(outline));
}

Limits ReadyProblem::limits_for(const Language& language) const {
  return limits_.applied_to(limits_of(problem_, language));
}

std::shared_ptr<const ReadyProblem> prepare(Engine& engine, const ProblemLocation& location,
                                            const Overrides& overrides, const Progress& progress) {
  return prepare(engine, engine.load(location), overrides, progress);
}

std::shared_ptr<const ReadyProblem> prepare(Engine& engine, Problem problem,
                                            const Overrides& overrides, const Progress& progress) {
  problem.limits.time = overrides.inferred_time_limit.value_or(problem.limits.time);
  if (overrides.limits.time || overrides.inferred_time_limit)
    problem.limits.time_is_unknown = false;
  complete(engine, problem, overrides.own_input ? Scope::no_tests : overrides.scope, progress);

  // Only now, so that the problem's own tests and limit come from its own solutions and settings.
  if (const fs::path& path = overrides.reference; !path.empty()) {
    problem.solutions = {{.name = display_path(path),
                          .category = "accepted",
                          .path = path,
                          .is_model = true,
                          .is_users_own = true}};
  }
  if (!overrides.validator.empty()) problem.input_validators = {{resolved(overrides.validator)}};
  if (const std::optional<OwnInput>& input = overrides.own_input) {
    replace_tests(problem, {test_from_input(engine, problem, input->name, input->bytes)});
  }
  apply_comparison(problem, overrides);

  Spool spool(4 * kKiB);
  parallel_for(problem.tests.size(), engine.jobs(),
               [&](std::size_t i, std::size_t) { settle_bytes(problem.tests[i], spool); });
  return std::shared_ptr<const ReadyProblem>(new ReadyProblem(std::move(problem), overrides));
}

}  // namespace judge
