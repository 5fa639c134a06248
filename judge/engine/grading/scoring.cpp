#include "engine/grading/scoring.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "engine/grading/package_tool.hpp"
#include "engine/problem/test_scoring.hpp"

namespace judge {
namespace {

using Mark = Scorecard::Group;
using Aggregation = ScoreRule::Aggregation;
constexpr double kRounding = 1e-9;

bool is_accepted(const Mark& mark) {
  return mark.verdict == Verdict::accepted;
}

Verdict first_failure_among(const std::vector<Mark>& marks) {
  const auto found = std::ranges::find_if_not(marks, is_accepted);
  return found == marks.end() ? Verdict::accepted : found->verdict;
}

Verdict worst_among(const std::vector<Mark>& marks) {
  for (const Verdict verdict :
       {Verdict::judge_error, Verdict::run_time_error, Verdict::memory_limit_exceeded,
        Verdict::time_limit_exceeded, Verdict::output_limit_exceeded, Verdict::wrong_answer}) {
    if (std::ranges::count(marks, verdict, &Mark::verdict) > 0) return verdict;
  }
  return Verdict::accepted;
}

double combined(const std::vector<Mark>& marks, std::string_view how) {
  if (marks.empty()) return 0;
  if (how == "min") return std::ranges::min(marks, {}, &Mark::score).score;
  if (how == "max") return std::ranges::max(marks, {}, &Mark::score).score;
  const double sum =
      std::accumulate(marks.begin(), marks.end(), 0.0,
                      [](double total, const Mark& mark) { return total + mark.score; });
  return how == "avg" ? sum / static_cast<double>(marks.size()) : sum;
}

Mark by_default_grader(const std::vector<Mark>& marks, const std::vector<std::string>& flags) {
  std::string of_verdicts = "worst_error";
  std::string of_scores = "sum";
  for (const std::string& flag : flags) {
    if (is_one_of(flag, {"worst_error", "first_error", "always_accept"})) of_verdicts = flag;
    if (is_one_of(flag, {"sum", "avg", "min", "max"})) of_scores = flag;
  }
  Mark mark{
      .verdict = of_verdicts == "first_error" ? first_failure_among(marks) : worst_among(marks),
      .score = combined(marks, of_scores)};
  if (of_verdicts == "always_accept" ||
      (is_one_of("accept_if_any_accepted", flags) && std::ranges::any_of(marks, is_accepted))) {
    mark.verdict = Verdict::accepted;
  }
  return mark;
}

bool adds_up_groups(const Problem& problem) {
  const TestGroup& secret = problem.secret_group();
  if (problem.grading != Grading::grader_rules)
    return secret.score_rule && secret.score_rule->aggregation == Aggregation::sum;
  const auto sums = [](const GraderRule& rule) {
    const auto combines_otherwise = [](const std::string& flag) {
      return is_one_of(flag, {"avg", "min", "max"});
    };
    return !rule.is_custom && std::ranges::none_of(rule.flags, combines_otherwise);
  };
  return sums(secret.grader) && sums(problem.root_group.grader);
}

class Scorer {
 public:
  Scorer(const Problem& problem, std::span<const TestResult> results,
         const CustomGrader& custom_grader)
      : problem_(problem), custom_grader_(custom_grader), results_(problem.tests.size()) {
    for (const TestResult& result : results) results_.at(result.index) = &result;
  }

  Scorecard run() {
    card_.has_scores = problem_.has_scores;
    if (problem_.grading == Grading::grader_rules) {
      card_.whole = by_grader_rule(problem_.root_group);
    } else {
      const Mark samples{.name = "sample",
                         .verdict = first_failure_among(marks_of_tests(problem_.sample_group()))};
      passed_["sample"] = is_accepted(samples);
      card_.whole = by_score_rule(problem_.secret_group());
      if (!is_accepted(samples)) card_.whole.verdict = samples.verdict;
    }
    const Mark& whole = card_.whole;
    if (problem_.has_scores) {
      card_.adds_up =
          adds_up_groups(problem_) && std::abs(combined(card_.groups, "sum") - whole.score) <=
                                          kRounding * std::max(1.0, whole.score);
      card_.is_best = whole.max_score ? std::abs(whole.score - *whole.max_score) <=
                                            kRounding * std::max(1.0, *whole.max_score)
                                      : std::ranges::all_of(marks_of_tests(problem_.secret_group()),
                                                            is_accepted);
    }
    return card_;
  }

 private:
  Mark mark_of_test(std::size_t index) const {
    const TestResult* result = results_[index];
    const Verdict verdict = result != nullptr ? result->verdict : Verdict::wrong_answer;
    return {.verdict = verdict,
            .score = verdict == Verdict::accepted ? result->score
                                                  : problem_.tests[index].scoring.rejected};
  }

  std::vector<Mark> marks_of_tests(const TestGroup& group) const {
    std::vector<Mark> marks;
    for (std::size_t i = group.first_test; i < group.end_test; ++i)
      marks.push_back(mark_of_test(i));
    return marks;
  }

  Mark noted(const TestGroup& group, Mark mark) {
    mark.name = group.name;
    if (std::ranges::count(group.name, '/') == 1) card_.groups.push_back(mark);
    return mark;
  }

  Mark by_grader_rule(const TestGroup& group) {
    const GraderRule& rule = group.grader;
    const bool skips_samples = group.name.empty() && is_one_of("ignore_sample", rule.flags);
    std::vector<Mark> marks;
    auto child = group.groups.begin();
    for (std::size_t next = group.first_test;
         next < group.end_test || child != group.groups.end();) {
      if (child != group.groups.end() && child->first_test <= next) {
        const TestGroup& inner = *child++;
        next = std::max(next, inner.end_test);
        if (inner.name == "sample" && (skips_samples || inner.first_test == inner.end_test))
          continue;
        marks.push_back(by_grader_rule(inner));
      } else {
        marks.push_back(mark_of_test(next++));
      }
      if (rule.stops_at_rejection && !is_accepted(marks.back())) break;
    }
    Mark mark =
        rule.is_custom ? custom_grader_(marks, rule.flags) : by_default_grader(marks, rule.flags);
    if (problem_.has_scores && is_accepted(mark) &&
        (mark.score < rule.lowest - kRounding || mark.score > rule.highest + kRounding)) {
      throw ToolFailure(
          display_path(problem_.location.tests / group.name),
          msg("scores {}, outside its range of {} to {}", mark.score, rule.lowest, rule.highest),
          msg("correct the range or the scores in testdata.yaml"));
    }
    const double best = problem_.lower_score_is_better ? rule.lowest : rule.highest;
    if (std::isfinite(best)) mark.max_score = best;
    return noted(group, mark);
  }

  // Polygon's checkers may give part of a test's points even in a group that must be passed whole.
  bool lacks_points(const TestGroup& group) const {
    for (std::size_t i = group.first_test; i < group.end_test; ++i) {
      if (mark_of_test(i).score < problem_.tests[i].scoring.accepted - kRounding) return true;
    }
    return false;
  }

  Mark by_score_rule(const TestGroup& group) {
    const ScoreRule rule = group.score_rule.value_or(ScoreRule());
    std::vector<Mark> marks;
    for (const TestGroup* child : scored_groups_of(group)) marks.push_back(by_score_rule(*child));
    if (marks.empty()) marks = marks_of_tests(group);

    Mark mark{.verdict = first_failure_among(marks), .max_score = rule.max_score};
    if (rule.aggregation != Aggregation::pass_fail) {
      mark.score = combined(marks, rule.aggregation == Aggregation::min ? "min" : "sum");
    } else if (is_accepted(mark)) {
      mark.score = lacks_points(group) ? 0 : rule.max_score.value_or(0);
    }
    if (problem_.format == Format::icpc && rule.max_score &&
        mark.score > *rule.max_score + kRounding * std::max(1.0, *rule.max_score)) {
      throw ToolFailure(
          display_path(problem_.location.tests / group.name),
          msg("scores {}, which is over its max_score of {}", mark.score, *rule.max_score),
          msg("correct the groups' max_score, or that in its own test_group.yaml"));
    }
    const auto is_met = [&](const std::string& name) {
      return !passed_.contains(name) || passed_.at(name);
    };
    if (!std::ranges::all_of(rule.require_pass, is_met)) {
      mark.score = 0;
      if (is_accepted(mark)) mark.verdict = Verdict::wrong_answer;
    }
    passed_[group.name] = is_accepted(mark);
    // What depends on it gets no points either, though no test has failed.
    const auto is_short = [&](const std::string& name) { return short_of_points_.contains(name); };
    const bool requires_a_short_one = std::ranges::any_of(rule.require_pass, is_short);
    if (requires_a_short_one) mark.score = 0;
    if (requires_a_short_one || (problem_.format == Format::polygon && lacks_points(group)))
      short_of_points_.insert(group.name);
    return noted(group, mark);
  }

  const Problem& problem_;
  const CustomGrader& custom_grader_;
  std::vector<const TestResult*> results_;

  std::map<std::string, bool> passed_;
  std::set<std::string> short_of_points_;
  Scorecard card_;
};

}  // namespace

Scorecard score_results(const Problem& problem, std::span<const TestResult> results,
                        const CustomGrader& custom_grader) {
  Scorecard card = Scorer(problem, results, custom_grader).run();
  // Shares of a whole need not add up to it exactly.
  card.whole.score = std::round(card.whole.score * 1e9) / 1e9;
  if (card.is_best && card.whole.max_score) card.whole.score = *card.whole.max_score;
  return card;
}

std::size_t next_that_matters(const Problem& problem, const TestGroup& group, std::size_t failed) {
  const bool by_grader = problem.grading == Grading::grader_rules;
  for (const TestGroup& child : group.groups) {
    if (failed < child.first_test || failed >= child.end_test) continue;
    if (by_grader || child.score_rule) return next_that_matters(problem, child, failed);
  }
  const bool is_settled =
      by_grader ? group.grader.stops_at_rejection
                : group.score_rule && group.score_rule->aggregation != Aggregation::sum;
  return is_settled ? group.end_test : failed + 1;
}

}  // namespace judge
