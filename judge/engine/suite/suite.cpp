#include "engine/suite/suite.hpp"

#include <algorithm>
#include <mutex>

#include "base/parallel.hpp"
#include "base/spool.hpp"
#include "base/text.hpp"
#include "engine/grading/checker.hpp"
#include "engine/grading/wording.hpp"
#include "engine/suite/dialogues.hpp"
#include "engine/suite/manifest.hpp"
#include "engine/suite/plan_settings.hpp"

namespace judge {
namespace {

using Kind = SuiteFault::Kind;

// Takes one test through the problem's programs.
class TestBuilder {
 public:
  TestBuilder(ProblemPrograms& programs, Spool& spool, const Problem& problem, const Plan& plan,
              const PlannedTest& planned)
      : programs_(programs), spool_(spool), problem_(problem), plan_(plan), planned_(planned) {
    static_cast<TestCase&>(test_) = problem.new_test(planned.name);
    test_.kind = planned.kind;
    test_.origin = planned.origin();
    test_.output = Blob(planned.output);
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
    for (const PlannedGroup& group : plan_.groups) validate_as_shared(group, lane);
    return true;
  }

  void validate_as_shared(const PlannedGroup& group, std::size_t lane) {
    const fs::path name = test_.name;
    if (!is_one_of(name.parent_path().native(), group.includes)) return;
    TestCase shared = problem_.new_test(group.name / name.filename());
    shared.input = test_.input;
    const std::optional<Validation> validation = programs_.validate(shared, lane);
    if (!validation || !validation->rejection) return;
    fail(Kind::invalid_test,
         msg("{} is invalid in group {}, which includes it: {}", test_.name, group.title,
             validation->rejection->describe()),
         msg("correct the test, or that group's include or validator_args"));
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
  const Plan& plan_;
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

std::optional<Plan> plan_of_absent_tests(const Problem& problem) {
  // The usual case is settled without the cost of parsing any YAML.
  if (!is_file(problem.location.plan_file()) || has_generated_secret_test(problem))
    return std::nullopt;
  Plan plan = load_plan(problem);
  if (!are_tests_absent(problem, plan)) return std::nullopt;
  return plan;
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

Suite build_suite(Engine& engine, ProblemPrograms& programs, const Problem& on_disk,
                  const Plan& plan, const SuiteProgress& on_progress) {
  // The settings on disk may be those of an earlier plan.
  std::optional<Problem> as_planned;
  if (plan.version >= 2) take_plan_settings(as_planned.emplace(on_disk), plan);
  const Problem& problem = as_planned ? *as_planned : on_disk;
  Spool spool;
  std::vector<Suite> parts(plan.tests.size());
  std::mutex progress_mutex;
  std::size_t done = 0;
  parallel_for(parts.size(), engine.jobs(), [&](std::size_t item, std::size_t lane) {
    parts[item] = TestBuilder(programs, spool, problem, plan, plan.tests[item]).build(lane);
    const std::lock_guard lock(progress_mutex);
    if (on_progress) on_progress(++done, parts.size());
  });

  Suite suite{.faults = programs.faults(), .other_files = settings_files_of(plan)};
  for (Suite& part : parts) {
    std::ranges::move(part.tests, std::back_inserter(suite.tests));
    std::ranges::move(part.faults, std::back_inserter(suite.faults));
  }
  if (plan.version >= 2 && problem.checking->interactor && suite.faults.empty()) {
    add_sample_dialogues(engine, problem, suite);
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

void add_suite(Problem& problem, const Plan& plan, const Suite& suite) {
  take_plan_settings(problem, plan);
  std::vector<TestCase> tests;
  for (const BuiltTest& test : suite.tests) {
    if (test.kind <= TestKind::secret) {
      tests.push_back(static_cast<const TestCase&>(test));
    } else if (is_file(problem.location.tests / (test.name + ".in"))) {
      continue;
    } else if (test.kind == TestKind::invalid) {
      problem.invalid_inputs.push_back({test.name, test.input});
    } else {
      problem.example_outputs.push_back({test, test.output, test.kind == TestKind::valid_output});
    }
  }
  problem.add_tests(tests);
  for (const auto& [name, content] : suite.other_files) {
    if (name.ends_with(".interaction")) problem.sample_dialogues.emplace(name, content);
  }
}

void take_absent_settings(Problem& problem) {
  if (const std::optional<Plan> plan = plan_of_absent_tests(problem))
    take_plan_settings(problem, *plan);
}

void build_absent_tests(Engine& engine, Problem& problem, const SuiteProgress& on_progress) {
  const std::optional<Plan> plan = plan_of_absent_tests(problem);
  if (!plan) return;
  const Suite suite = build_suite(engine, problem, *plan, on_progress);
  if (!suite.faults.empty()) throw UserError(suite.faults.front().error);
  add_suite(problem, *plan, suite);
}

}  // namespace judge
