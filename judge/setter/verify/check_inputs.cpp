
#include <algorithm>
#include <map>
#include <span>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "engine/grading/test_bytes.hpp"
#include "setter/verify/checks.hpp"

namespace judge {
namespace {

struct Examined {
  std::string hash;
  std::optional<Validation> validation;
  std::optional<UserError> fault;
};

std::vector<Examined> examine(Engine& engine, ProblemPrograms& programs,
                              const std::vector<TestCase>& tests) {
  std::vector<Examined> results(tests.size());
  parallel_for(tests.size(), engine.jobs(), [&](std::size_t item, std::size_t lane) {
    try {
      results[item].hash = Hasher()
                               .add(hash_of(tests[item].input))
                               .add(tests[item].arguments)
                               .add(tests[item].files)
                               .finish();
      results[item].validation = programs.validate(tests[item], lane);
    } catch (const UserError& error) {
      results[item].fault = error;
    }
  });
  return results;
}

void check_invalid_inputs(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                          Findings& findings) {
  std::vector<TestCase> tests;
  tests.reserve(problem.invalid_inputs.size());
  for (const InvalidInput& invalid : problem.invalid_inputs) {
    tests.push_back({.name = invalid.name,
                     .input = invalid.input,
                     .input_validator_args = invalid.input_validator_args.value_or(
                         problem.secret_group().input_validator_args),
                     .arguments = invalid.arguments,
                     .files = invalid.files});
  }
  const std::vector<Examined> results = examine(engine, programs, tests);
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const std::optional<Validation>& validation = results[i].validation;
    if (results[i].fault) findings.error(Check::programs, *results[i].fault);
    if (!validation || validation->rejection || !validation->by_all) continue;
    findings.error(Check::invalid_input, {file_of(problem, tests[i].name, tests[i].input, ".in"),
                                          msg("should be invalid, but no validator rejects it"),
                                          msg("make the validator stricter, or remove the input")});
  }
}

void check_duplicates(const Problem& problem, const std::vector<Examined>& results,
                      Findings& findings) {
  std::map<std::string, const TestCase*> first_with;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const TestCase& test = problem.tests[i];
    // A link is the format's way to use a test twice on purpose.
    std::error_code ignored;
    if (results[i].hash.empty() || fs::is_symlink(test.input.path(), ignored)) continue;
    const auto [first, is_new] = first_with.emplace(results[i].hash, &test);
    // Samples often come again in a group, where they earn points.
    if (is_new || (problem.has_scores && first->second->is_sample())) continue;
    findings.warning(Check::duplicates, {file_of(problem, test.name, test.input, ".in"),
                                         msg("has the same input as {}", first->second->name),
                                         msg("remove one, or change its arguments in the plan")});
  }
}

// Other judges take such files as they are, and their verdicts would differ.
void check_encoding(const Blob& file, Findings& findings) {
  if (file.path().empty()) return;
  const bool has_mark = has_utf8_mark(file) || has_utf16_mark(file);
  if (!has_mark && !has_crlf(file)) return;
  findings.warning(Check::tests,
                   {display_path(file.path()),
                    has_mark ? msg("starts with a byte order mark") : msg("has CRLF line ends"),
                    msg("save it as UTF-8 with no mark, and with LF line ends")});
}

using Bounds = std::map<std::pair<std::string, std::string>, Bound>;

void merge_bounds(Bounds& merged, std::span<const Examined> results) {
  for (const Examined& result : results) {
    if (!result.validation) continue;
    for (const Bound& bound : result.validation->bounds) {
      Bound& all = merged.try_emplace({bound.validator, bound.name}, bound).first->second;
      all.low = std::min(all.low, bound.low);
      all.high = std::max(all.high, bound.high);
      all.reached_low |= bound.reached_low;
      all.reached_high |= bound.reached_high;
    }
  }
}

// A subtask's limits are its point, so each must reach them with its own tests or those it shares.
Bounds bounds_of_group(const Problem& problem, const TestGroup& group,
                       std::span<const Examined> results) {
  const auto results_of = [&](const TestGroup& one) {
    return results.subspan(one.first_test, one.end_test - one.first_test);
  };
  Bounds own;
  merge_bounds(own, results_of(group));
  for (const TestGroup& other : problem.secret_group().groups) {
    if (!group.score_rule || !is_one_of(other.name, group.score_rule->require_pass)) continue;
    Bounds shared;
    merge_bounds(shared, results_of(other));
    for (auto& [key, bound] : own) {
      bound.reached_high |= shared[key].reached_high && shared[key].high >= bound.high;
    }
  }
  return own;
}

void check_bounds(const Problem& problem, const std::vector<Examined>& results,
                  Findings& findings) {
  const auto warn = [&](const Bound& bound, const Message& cause) {
    findings.warning(Check::bounds, {display_path(problem.location.description /
                                                  "input_validators" / bound.validator),
                                     cause, msg("add such a test, or tighten the bound")});
  };
  Bounds merged;
  merge_bounds(merged, results);
  for (const auto& [key, bound] : merged) {
    if (!bound.reached_low)
      warn(bound, msg("no test reaches the lower bound of {}, {}", bound.name, bound.low));
    if (!bound.reached_high)
      warn(bound, msg("no test reaches the upper bound of {}, {}", bound.name, bound.high));
  }
  const TestGroup& secret = problem.secret_group();
  for (const TestGroup& group : secret.groups) {
    // Any other folder merely organises tests.
    if (!problem.has_scores && group.input_validator_args == secret.input_validator_args) continue;
    for (const auto& [key, bound] : bounds_of_group(problem, group, results)) {
      if (bound.reached_high || !merged[key].reached_high) continue;
      warn(bound, msg("no test of {} reaches the upper bound of {}, {}", group.name, bound.name,
                      bound.high));
    }
  }
}

// A solution that reads nothing would pass.
void check_answers_differ(const Problem& problem, Findings& findings) {
  const std::vector<TestCase>& tests = problem.tests;
  if (!problem.checking->is_default() || tests.size() < 3) return;
  const auto has_other_answer = [&](const TestCase& test) {
    return test.answer != tests.front().answer;
  };
  const auto has_other_input = [&](const TestCase& test) {
    return test.input != tests.front().input;
  };
  if (std::ranges::any_of(tests, has_other_answer) || std::ranges::none_of(tests, has_other_input))
    return;
  findings.warning(Check::answers, {display_path(problem.location.tests),
                                    msg("all {} tests have the same answer", tests.size()),
                                    msg("add a test with another")});
}

// judge makes room for any answer, but other judges hold a solution to the stated limit.
void check_answer_size(const Problem& problem, const TestCase& test, Findings& findings) {
  const std::uint64_t limit = problem.limits.output_mib * kMiB;
  const std::uint64_t size = test.answer.size();
  if (size <= limit || !problem.checking->is_default()) return;
  findings.warning(
      Check::tests,
      {file_of(problem, test.name, test.answer, ".ans"),
       msg("has {}, which is over the output limit of {}", format_bytes(size), format_bytes(limit)),
       msg("raise output under limits in problem.yaml, or other judges will give OLE")});
}

void report_invalid(const Problem& problem, const std::vector<TestCase>& tests,
                    const std::vector<Examined>& results, Findings& findings) {
  for (std::size_t i = 0; i < results.size(); ++i) {
    const TestCase& test = tests[i];
    const std::optional<Validation>& validation = results[i].validation;
    if (results[i].fault) findings.error(Check::programs, *results[i].fault);
    try {
      check_encoding(test.input, findings);
      check_encoding(test.answer, findings);
      check_answer_size(problem, test, findings);
    } catch (const UserError& error) {
      findings.error(Check::tests, error);
    }
    if (!validation || !validation->rejection) continue;
    findings.error(Check::inputs, {file_of(problem, test.name, test.input, ".in"),
                                   msg("is invalid: {}", validation->rejection->describe()),
                                   msg("correct the test, or the validator")});
  }
}

}  // namespace

void check_validity(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                    Findings& findings) {
  report_invalid(problem, problem.tests, examine(engine, programs, problem.tests), findings);
}

void check_inputs(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                  Findings& findings) {
  const std::vector<Examined> results = examine(engine, programs, problem.tests);
  report_invalid(problem, problem.tests, results, findings);
  std::vector<TestCase> of_outputs;
  of_outputs.reserve(problem.example_outputs.size());
  for (const ExampleOutput& example : problem.example_outputs) of_outputs.push_back(example.test);
  report_invalid(problem, of_outputs, examine(engine, programs, of_outputs), findings);
  check_invalid_inputs(engine, programs, problem, findings);
  check_duplicates(problem, results, findings);
  // A test that could not be read may be the one that reaches a bound.
  if (std::ranges::none_of(problem.faults, &Fault::spoils_verdicts)) {
    check_bounds(problem, results, findings);
    check_answers_differ(problem, findings);
  }
}

}  // namespace judge
