#include "authoring/suite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "authoring/manifest.hpp"
#include "authoring/spool.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "grading/checker.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

using Kind = SuiteFault::Kind;

// Takes one test through the workshop.
class TestBuilder {
 public:
  TestBuilder(Workshop& workshop, Spool& spool, const Problem& problem, const PlannedTest& planned)
      : workshop_(workshop), spool_(spool), planned_(planned) {
    const TestGroup& group =
        planned.kind == TestKind::sample ? problem.sample_group() : problem.secret_group();
    test_.name = planned.name;
    test_.output_validator_args = group.output_validator_args;
    test_.input_validator_args = group.input_validator_args;
    test_.kind = planned.kind;
    test_.origin = planned.origin();
  }

  // Holds the test or its fault, or neither when one of the programs is out of order.
  Suite build(std::size_t lane) {
    try {
      if (generate(lane) && validate(lane) && answer(lane)) return {.tests = {test_}};
      return {};
    } catch (const UserError& error) {
      return {.faults = {{blame_, error}}};
    }
  }

 private:
  bool generate(std::size_t lane) {
    blame_ = Kind::generator;
    const std::optional<Blob> input = workshop_.generate(planned_, lane);
    if (input) test_.input = spool_.keep(*input);
    return input.has_value();
  }

  bool validate(std::size_t lane) {
    blame_ = Kind::validator;
    std::optional<Validation> validation = workshop_.validate(test_, lane);
    if (!validation) return false;
    if (test_.kind == TestKind::invalid && !validation->rejection) {
      fail(Kind::accepted_invalid_input, "should be invalid, but no validator rejects it",
           "make the validator stricter, or remove the entry");
    }
    if (test_.kind != TestKind::invalid && validation->rejection) {
      fail(
          Kind::invalid_test, "is invalid: " + *validation->rejection,
          planned_.generator.empty()
              ? "correct the input, or the validator"
              : fmt::format("correct the call ({}), the generator or the validator", test_.origin));
    }
    test_.bounds = std::move(validation->bounds);
    return true;
  }

  bool answer(std::size_t lane) {
    if (test_.kind == TestKind::invalid) return true;
    blame_ = Kind::reference;
    const std::optional<Blob> output = workshop_.solve(test_, lane);
    if (!output) return false;
    if (!planned_.answer) {
      test_.answer = spool_.keep(*output);
      return true;
    }
    test_.answer = Blob(*planned_.answer);
    const CheckerOptions options = parse_checker_flags(test_.output_validator_args, test_.name);
    if (const std::optional<Mismatch> mismatch = check_output(test_.answer, *output, options)) {
      fail(Kind::wrong_answer,
           "has an answer that the reference does not give: " + describe(*mismatch),
           "correct the answer, or the reference");
    }
    return true;
  }

  [[noreturn]] void fail(Kind kind, const std::string& cause, const std::string& fix) {
    blame_ = kind;
    throw UserError(planned_.where, test_.name + " " + cause, fix);
  }

  Workshop& workshop_;
  Spool& spool_;
  const PlannedTest& planned_;
  BuiltTest test_;
  Kind blame_ = Kind::generator;  // for the next UserError
};

}  // namespace

Suite build_suite(Engine& engine, const Problem& problem, const Plan& plan,
                  const SuiteProgress& on_progress) {
  if (plan.tests.empty()) return {};
  if (on_progress) on_progress(0, 0);
  Workshop workshop(engine, problem, plan.tests);
  Spool spool;
  std::vector<Suite> parts(plan.tests.size());
  std::mutex progress_mutex;
  std::size_t done = 0;
  parallel_for(parts.size(), engine.jobs(), [&](std::size_t item, std::size_t lane) {
    parts[item] = TestBuilder(workshop, spool, problem, plan.tests[item]).build(lane);
    const std::lock_guard lock(progress_mutex);
    if (on_progress) on_progress(++done, parts.size());
  });

  Suite suite{.faults = workshop.faults()};
  for (Suite& part : parts) {
    std::ranges::move(part.tests, std::back_inserter(suite.tests));
    std::ranges::move(part.faults, std::back_inserter(suite.faults));
  }
  return suite;
}

void build_absent_tests(Engine& engine, Problem& problem, const SuiteProgress& on_progress) {
  if (!is_file(problem.location.plan_file())) return;
  // The usual case is settled without the cost of parsing any YAML.
  const std::string manifest = try_read_file(problem.location.tests / kManifestName).value_or("");
  const auto was_generated = [&](const TestCase& test) {
    return !test.is_sample() && manifest_mentions(manifest, test.name);
  };
  if (std::ranges::any_of(problem.tests, was_generated)) return;

  const Plan plan = read_plan(Yaml::load(problem.location.plan_file()));
  bool plans_a_secret_test = false;
  for (const PlannedTest& test : plan.tests) {
    if (test.kind != TestKind::secret) continue;
    if (is_file(problem.location.tests / (test.name + ".in"))) return;
    plans_a_secret_test = true;
  }
  if (!plans_a_secret_test) return;

  const Suite suite = build_suite(engine, problem, plan, on_progress);
  if (!suite.faults.empty()) throw UserError(suite.faults.front().error);
  std::vector<TestCase> tests;
  for (const BuiltTest& test : suite.tests) {
    if (test.kind != TestKind::invalid) {
      tests.push_back(static_cast<const TestCase&>(test));
    } else if (!is_file(problem.location.tests / (test.name + ".in"))) {
      problem.invalid_inputs.push_back({test.name, test.input});
    }
  }
  problem.add_tests(tests);
}

}  // namespace judge
