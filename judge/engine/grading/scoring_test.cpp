#include "engine/grading/scoring.hpp"

#include <gtest/gtest.h>

#include "engine/grading/package_tool.hpp"

namespace judge {
namespace {

using Aggregation = ScoreRule::Aggregation;

// One sample, then the groups "small" and "large" of two tests each.
Problem two_groups(Grading grading) {
  Problem problem{.grading = grading, .has_scores = true};
  problem.tests.resize(5);
  problem.root_group = {
      "",
      0,
      5,
      {{"sample", 0, 1}, {"secret", 1, 5, {{"secret/small", 1, 3}, {"secret/large", 3, 5}}}}};
  return problem;
}

TestGroup& secret(Problem& problem) {
  return problem.root_group.groups[1];
}

// Worth 30 and 70.
Problem with_score_rules(Aggregation aggregation) {
  Problem problem = two_groups(Grading::score_rules);
  secret(problem).score_rule = {Aggregation::sum, 100};
  secret(problem).groups[0].score_rule = {aggregation, 30};
  secret(problem).groups[1].score_rule = {aggregation, 70};
  return problem;
}

// A letter for each test: Accepted, Wrong, Too slow, Run-time error, or - for one that did not run.
Scorecard score(const Problem& problem, std::string_view letters,
                const std::vector<double>& scores = {0, 0, 0, 0, 0},
                const CustomGrader& grader = nullptr) {
  const std::map<char, Verdict> verdicts = {{'A', Verdict::accepted},
                                            {'W', Verdict::wrong_answer},
                                            {'T', Verdict::time_limit_exceeded},
                                            {'R', Verdict::run_time_error}};
  std::vector<TestResult> results;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (letters[i] != '-')
      results.push_back({.verdict = verdicts.at(letters[i]), .index = i, .score = scores[i]});
  }
  return score_results(problem, results, grader);
}

TEST(Scoring, APassFailGroupEarnsAllOrNothing) {
  const struct {
    const char* tests;
    const char* verdict;
    double score;
    bool is_best;
  } cases[] = {{"AAAAA", "AC", 100, true}, {"AAAAT", "TLE", 30, false},
               {"AW-AA", "WA", 70, false}, {"AW-T-", "WA", 0, false},
               {"AAAA-", "WA", 30, false}, {"RAAAA", "RTE", 100, true}};
  for (const auto& c : cases) {
    const Scorecard card = score(with_score_rules(Aggregation::pass_fail), c.tests);
    EXPECT_EQ(code_of(card.whole.verdict), c.verdict) << c.tests;
    EXPECT_EQ(card.whole.score, c.score) << c.tests;
    EXPECT_EQ(card.is_best, c.is_best) << c.tests;
    EXPECT_EQ(card.whole.max_score, 100);
  }
}

TEST(Scoring, AGroupTakesTheSumOrTheLeastOfItsTests) {
  const std::vector<double> scores = {0, 15, 10, 35, 20};
  EXPECT_EQ(score(with_score_rules(Aggregation::sum), "AAAAW", scores).whole.score, 60);
  const Scorecard card = score(with_score_rules(Aggregation::min), "AAAAW", scores);
  ASSERT_EQ(card.groups.size(), 2);
  EXPECT_EQ(card.groups[0].name, "secret/small");
  EXPECT_EQ(card.groups[0].score, 10);
  EXPECT_EQ(card.groups[1].score, 0);
}

TEST(Scoring, AGroupEarnsNothingUnlessThoseThatItRequiresPass) {
  Problem problem = with_score_rules(Aggregation::pass_fail);
  secret(problem).groups[1].score_rule->require_pass = {"secret/small"};
  EXPECT_EQ(score(problem, "AWAAA").whole.score, 0);
  EXPECT_EQ(score(problem, "AAAAA").whole.score, 100);
}

TEST(Scoring, SharesAddUpToARoundScore) {
  const Problem problem = with_score_rules(Aggregation::sum);
  EXPECT_EQ(score(problem, "AAAWW", {0, 0.1, 0.2, 0, 0}).whole.score, 0.3);
  EXPECT_EQ(score(problem, "AAAAA", {0, 15, 15, 35, 35 - 1e-12}).whole.score, 100);
}

TEST(Scoring, TheDefaultGraderFollowsItsFlags) {
  const struct {
    std::vector<std::string> flags;
    const char* verdict;
    double score;
  } cases[] = {{{}, "RTE", 0},
               {{"first_error"}, "WA", 0},
               {{"always_accept"}, "AC", 8},
               {{"accept_if_any_accepted", "max"}, "AC", 5},
               {{"always_accept", "avg"}, "AC", 2},
               {{"always_accept", "min"}, "AC", 0}};
  for (const auto& c : cases) {
    Problem problem = two_groups(Grading::grader_rules);
    secret(problem).groups = {};
    secret(problem).grader = {.stops_at_rejection = false, .flags = c.flags};
    const Scorecard card = score(problem, "AWARA", {0, 0, 3, 0, 5});
    EXPECT_EQ(code_of(card.whole.verdict), c.verdict);
    if (card.whole.verdict == Verdict::accepted) {
      EXPECT_EQ(card.whole.score, c.score);
    }
  }
}

TEST(Scoring, ACustomGraderGetsItsGroupsResultsAndFlags) {
  Problem problem = two_groups(Grading::grader_rules);
  secret(problem).groups[1].grader = {.is_custom = true, .flags = {"product"}};
  const auto grader = [](const std::vector<Scorecard::Group>& children, const auto& flags) {
    EXPECT_EQ(flags, std::vector<std::string>{"product"});
    return Scorecard::Group{.score = children.at(0).score * children.at(1).score};
  };
  EXPECT_EQ(score(problem, "AAAAA", {0, 1, 1, 6, 7}, grader).whole.score, 44);
}

TEST(Scoring, AScoreOutsideItsRangeIsTheProblemsFault) {
  Problem problem = two_groups(Grading::grader_rules);
  secret(problem).grader.highest = 3;
  EXPECT_THROW(score(problem, "AAAAA", {0, 1, 1, 1, 1}), ToolFailure);
}

TEST(Scoring, AFailureSkipsOnlyTestsThatCannotMatter) {
  const auto next = [](Aggregation aggregation, std::size_t failed) {
    const Problem problem = with_score_rules(aggregation);
    return next_that_matters(problem, problem.root_group, failed);
  };
  EXPECT_EQ(next(Aggregation::pass_fail, 1), 3);
  EXPECT_EQ(next(Aggregation::min, 3), 5);
  EXPECT_EQ(next(Aggregation::sum, 1), 2);
  EXPECT_EQ(next(Aggregation::pass_fail, 0), 1);
}

}  // namespace
}  // namespace judge
