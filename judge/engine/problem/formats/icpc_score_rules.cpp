// Whether the groups of a 2025-09 package, with their scores, fit together.

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/test_scoring.hpp"

namespace judge::icpc {
namespace {

UserError fault_in(const Problem& problem, const TestGroup& group, const Message& cause,
                   const Message& fix) {
  return {display_path(problem.location.tests / group.name), cause, fix};
}

ScoreRule rule_of(const TestGroup& group) {
  return group.score_rule.value_or(ScoreRule());
}

bool is_pass_fail(const TestGroup& group) {
  return rule_of(group).aggregation == ScoreRule::Aggregation::pass_fail;
}

// A score over the maximum is JE when it happens. Here it is found before.
void check_total(Problem& problem, const std::vector<const TestGroup*>& groups) {
  constexpr double kRounding = 1e-9;
  const TestGroup& secret = problem.secret_group();
  const ScoreRule whole = rule_of(secret);
  if (groups.empty() || !whole.max_score) return;
  double sum = 0;
  double least = std::numeric_limits<double>::infinity();
  for (const TestGroup* group : groups) {
    const ScoreRule rule = rule_of(*group);
    if (is_pass_fail(secret) && !is_pass_fail(*group)) {
      problem.add_error(
          fault_in(problem, *group, msg("gives partial scores, but secret is pass-fail"),
                   msg("change either one's score_aggregation")),
          Check::tests);
    }
    if (!rule.max_score) {
      // A draft of the format gave points for each test instead.
      if (is_pass_fail(*group) || rule.points_per_test) return;
      return problem.add_error(
          fault_in(problem, *group, msg("has no max_score, but secret has one"),
                   msg("give one in test_group.yaml")),
          Check::tests);
    }
    sum += *rule.max_score;
    least = std::min(least, *rule.max_score);
  }
  const double best = whole.aggregation == ScoreRule::Aggregation::sum ? sum : least;
  if (is_pass_fail(secret) || std::abs(best - *whole.max_score) <= kRounding) return;
  problem.faults.push_back(
      {.error =
           fault_in(problem, secret,
                    msg("has a max_score of {}, but its groups give {}", *whole.max_score, best),
                    msg("correct the groups' max_score, or that in its own test_group.yaml")),
       .check = Check::tests,
       .is_warning = best < *whole.max_score});
}

}  // namespace

void check_score_rules(Problem& problem) {
  if (problem.grading != Grading::score_rules) return;
  const TestGroup& secret = problem.secret_group();
  const auto spoil = [&](const TestGroup& group, const Message& cause, const Message& fix) {
    problem.faults.push_back({fault_in(problem, group, cause, fix), true, Check::tests});
  };
  std::vector<const TestGroup*> groups = scored_groups_of(secret);
  check_total(problem, groups);
  std::size_t grouped = 0;
  for (const TestGroup* group : groups) grouped += group->end_test - group->first_test;
  if (!groups.empty() && grouped < secret.end_test - secret.first_test) {
    spoil(secret, msg("holds tests outside its groups"),
          msg("put each in a folder that has a test_group.yaml"));
  }
  const bool has_no_tests_yet = secret.first_test == secret.end_test;
  std::vector<std::string> earlier = {"sample"};
  std::vector<std::string> partial;
  groups.insert(groups.begin(), &secret);
  for (const TestGroup* group : groups) {
    const ScoreRule rule = rule_of(*group);
    if (group->first_test == group->end_test && !has_no_tests_yet) {
      spoil(*group, msg("is a group with no tests"), msg("add some, or remove it"));
    }
    if (is_pass_fail(*group) && !rule.max_score) {
      spoil(*group, msg("is a pass-fail group with no max_score"),
            msg("give one in test_group.yaml"));
    }
    for (const std::string& name : rule.require_pass) {
      if (is_one_of(name, partial)) {
        problem.add_error(
            fault_in(problem, *group,
                     msg("requires \"{}\", which is no pass-fail group", printable_line(name)),
                     msg("change that group's score_aggregation, or remove it from require_pass")),
            Check::tests);
      }
      if (is_one_of(name, earlier)) continue;
      spoil(*group, msg("requires \"{}\", which is no earlier group", printable_line(name)),
            suggest(name, earlier));
    }
    if (group == &secret) continue;
    earlier.push_back(group->name);
    if (!is_pass_fail(*group)) partial.push_back(group->name);
  }
}

}  // namespace judge::icpc
