#include "engine/problem/test_scoring.hpp"

namespace judge {
namespace {

using Given = TestScoring::Given;

void assign_by_grader_rule(const TestGroup& group, std::vector<TestCase>& tests) {
  for (std::size_t i = group.first_test; i < group.end_test; ++i) {
    const Given given =
        tests[i].scoring.given == Given::required ? Given::required : Given::allowed;
    tests[i].scoring = {given, group.grader.accept_score, group.grader.reject_score};
  }
  for (const TestGroup& child : group.groups) assign_by_grader_rule(child, tests);
}

void assign_by_score_rule(const TestGroup& group, std::vector<TestCase>& tests) {
  const std::vector<const TestGroup*> children = scored_groups_of(group);
  for (const TestGroup* child : children) assign_by_score_rule(*child, tests);
  if (!children.empty() || !group.score_rule) return;

  const ScoreRule& rule = *group.score_rule;
  TestScoring scoring{.given = Given::forbidden, .is_strict = true};
  if (rule.aggregation != ScoreRule::Aggregation::pass_fail) {
    const std::size_t shares =
        rule.aggregation == ScoreRule::Aggregation::sum ? group.end_test - group.first_test : 1;
    scoring.max_score = rule.points_per_test;
    if (!scoring.max_score && rule.max_score)
      scoring.max_score = *rule.max_score / static_cast<double>(shares);
    scoring.given = scoring.max_score ? Given::allowed : Given::required;
    scoring.accepted = scoring.max_score.value_or(0);
  }
  for (std::size_t i = group.first_test; i < group.end_test; ++i) tests[i].scoring = scoring;
}

}  // namespace

std::vector<const TestGroup*> scored_groups_of(const TestGroup& group) {
  std::vector<const TestGroup*> scored;
  for (const TestGroup& child : group.groups) {
    if (child.score_rule) scored.push_back(&child);
  }
  return scored;
}

void assign_test_scoring(Problem& problem) {
  if (!problem.has_scores || problem.format == Format::polygon) return;
  if (problem.grading == Grading::grader_rules) {
    assign_by_grader_rule(problem.root_group, problem.tests);
  } else {
    assign_by_score_rule(problem.secret_group(), problem.tests);
  }
}

}  // namespace judge
