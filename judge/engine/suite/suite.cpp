#include "engine/suite/suite.hpp"

#include <algorithm>
#include <mutex>

#include "base/parallel.hpp"
#include "base/spool.hpp"
#include "base/text.hpp"
#include "engine/grading/checker.hpp"
#include "engine/grading/wording.hpp"
#include "engine/suite/manifest.hpp"

namespace judge {
namespace {

using Kind = SuiteFault::Kind;

// Takes one test through the problem's programs.
class TestBuilder {
 public:
  TestBuilder(ProblemPrograms& programs, Spool& spool, const Problem& problem,
              const PlannedTest& planned)
      : programs_(programs), spool_(spool), problem_(problem), planned_(planned) {
    static_cast<TestCase&>(test_) = problem.new_test(planned.name);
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
    const std::optional<CachedRun> run = programs_.generate(planned_, lane);
    if (!run) return false;
    test_.input = spool_.keep(run->output);
    test_.generator_run = run->key;
    test_.just_generated = !run->from_cache;
    return true;
  }

  bool validate(std::size_t lane) {
    blame_ = Kind::validator;
    const std::optional<Validation> validation = programs_.validate(test_, lane);
    if (!validation) return false;
    if (test_.kind == TestKind::invalid && !validation->rejection && validation->by_all) {
      fail(Kind::accepted_invalid_input,
           msg("{} should be invalid, but no validator rejects it", test_.name),
           msg("make the validator stricter, or remove the entry"));
    }
    if (test_.kind != TestKind::invalid && validation->rejection) {
      fail(Kind::invalid_test,
           msg("{} is invalid: {}", test_.name, validation->rejection->describe()),
           planned_.generator.empty()
               ? msg("correct the input, or the validator")
               : msg("correct the call ({}), the generator or the validator", test_.origin));
    }
    return true;
  }

  bool answer(std::size_t lane) {
    if (test_.kind == TestKind::invalid) return true;
    blame_ = Kind::reference;
    const std::optional<Blob> output = programs_.solve(test_, lane);
    if (!output) return false;
    if (!planned_.answer) {
      test_.answer = spool_.keep(*output);
      return true;
    }
    test_.answer = Blob(*planned_.answer);
    if (!problem_.checking->is_default()) return true;  // verify holds the solutions to it
    const CheckerOptions options = parse_checker_flags(test_.output_validator_args, test_.name);
    if (const std::optional<Mismatch> mismatch = check_output(test_.answer, *output, options)) {
      fail(Kind::wrong_answer,
           msg("{} has an answer that the reference, {}, does not give: {}", test_.name,
               problem_.main_reference()->name, describe(*mismatch)),
           msg("correct the answer, or the reference"));
    }
    return true;
  }

  [[noreturn]] void fail(Kind kind, const Message& cause, const Message& fix) {
    blame_ = kind;
    throw UserError(planned_.where, cause, fix);
  }

  ProblemPrograms& programs_;
  Spool& spool_;
  const Problem& problem_;
  const PlannedTest& planned_;
  BuiltTest test_;
  Kind blame_ = Kind::generator;  // for the next UserError
};

bool has_generated_secret_test(const Problem& problem) {
  const std::string manifest = try_read_file(problem.location.tests / kManifestName).value_or("");
  return std::ranges::any_of(problem.tests, [&](const TestCase& test) {
    return !test.is_sample() && !test.input.path().empty() &&
           manifest_mentions(manifest, test.name);
  });
}

}  // namespace

Suite build_suite(Engine& engine, const Problem& problem, const Plan& plan,
                  const SuiteProgress& on_progress) {
  if (plan.tests.empty()) return {};
  for (const Fault& fault : problem.faults) {
    if (fault.spoils_answers) throw UserError(fault.error);
  }
  if (on_progress) on_progress(0, 0);
  ProblemPrograms programs(engine, problem, calls_of(plan.tests));
  return build_suite(engine, programs, problem, plan, on_progress);
}

Suite build_suite(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                  const Plan& plan, const SuiteProgress& on_progress) {
  Spool spool;
  std::vector<Suite> parts(plan.tests.size());
  std::mutex progress_mutex;
  std::size_t done = 0;
  parallel_for(parts.size(), engine.jobs(), [&](std::size_t item, std::size_t lane) {
    parts[item] = TestBuilder(programs, spool, problem, plan.tests[item]).build(lane);
    const std::lock_guard lock(progress_mutex);
    if (on_progress) on_progress(++done, parts.size());
  });

  Suite suite{.faults = programs.faults()};
  for (Suite& part : parts) {
    std::ranges::move(part.tests, std::back_inserter(suite.tests));
    std::ranges::move(part.faults, std::back_inserter(suite.faults));
  }
  return suite;
}

bool are_tests_absent(const Problem& problem, const Plan& plan) {
  if (has_generated_secret_test(problem)) return false;
  bool plans_a_secret_test = false;
  for (const PlannedTest& test : plan.tests) {
    if (test.kind != TestKind::secret) continue;
    if (is_file(problem.location.tests / (test.name + ".in"))) return false;
    plans_a_secret_test = true;
  }
  return plans_a_secret_test;
}

void add_suite(Problem& problem, const Suite& suite) {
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

void build_absent_tests(Engine& engine, Problem& problem, const SuiteProgress& on_progress) {
  // The usual case is settled without the cost of parsing any YAML.
  if (!is_file(problem.location.plan_file()) || has_generated_secret_test(problem)) return;
  const Plan plan = read_plan(Yaml::load(problem.location.plan_file()));
  if (!are_tests_absent(problem, plan)) return;
  const Suite suite = build_suite(engine, problem, plan, on_progress);
  if (!suite.faults.empty()) throw UserError(suite.faults.front().error);
  add_suite(problem, suite);
}

}  // namespace judge
