#include "engine/grading/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.hpp"
#include "base/unicode.hpp"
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

class Scorer {
 public:
  Scorer(Engine& engine, const Problem& problem, std::span<const TestResult> results)
      : engine_(engine), problem_(problem), results_(problem.tests.size()) {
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
      card_.is_best =
          whole.most ? std::abs(whole.score - *whole.most) <= kRounding * std::max(1.0, *whole.most)
                     : std::ranges::all_of(marks_of_tests(problem_.secret_group()), is_accepted);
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

  Mark by_custom_grader(const std::vector<Mark>& marks, const std::vector<std::string>& flags) {
    if (!grader_)
      grader_.emplace(engine_, problem_.grader.value_or(PackageProgram()), *problem_.checking, 1);
    std::string lines;
    for (const Mark& mark : marks)
      lines += fmt::format("{} {}\n", code_of(mark.verdict), mark.score);
    const RunResult result = grader_->runner(0).run(
        {.arguments = flags, .limits = grader_->limits(), .input = Blob(lines)});
    grader_->require_exit(result);
    const std::vector<std::string> words = split_words(result.output.head(kKiB));
    const std::optional<double> score = words.size() == 2 ? parse_number(words[1]) : std::nullopt;
    for (const Verdict verdict : {Verdict::accepted, Verdict::wrong_answer,
                                  Verdict::time_limit_exceeded, Verdict::memory_limit_exceeded,
                                  Verdict::output_limit_exceeded, Verdict::run_time_error}) {
      if (result.exit_code == 0 && score && words[0] == code_of(verdict))
        return {.verdict = verdict, .score = *score};
    }
    grader_->fail(
        msg("did not print a verdict and a score, and exit with 0{}", last_words(result.errors)));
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
        rule.is_custom ? by_custom_grader(marks, rule.flags) : by_default_grader(marks, rule.flags);
    if (problem_.has_scores && is_accepted(mark) &&
        (mark.score < rule.lowest - kRounding || mark.score > rule.highest + kRounding)) {
      throw ToolFailure(
          display_path(problem_.location.tests / group.name),
          msg("scores {}, outside its range of {} to {}", mark.score, rule.lowest, rule.highest),
          msg("correct the range or the scores in testdata.yaml"));
    }
    const double best = problem_.lower_score_is_better ? rule.lowest : rule.highest;
    if (std::isfinite(best)) mark.most = best;
    return noted(group, mark);
  }

  Mark by_score_rule(const TestGroup& group) {
    const ScoreRule rule = group.score_rule.value_or(ScoreRule());
    std::vector<Mark> marks;
    for (const TestGroup* child : scored_groups_of(group)) marks.push_back(by_score_rule(*child));
    if (marks.empty()) marks = marks_of_tests(group);

    Mark mark{.verdict = first_failure_among(marks), .most = rule.max_score};
    if (rule.aggregation != Aggregation::pass_fail) {
      mark.score = combined(marks, rule.aggregation == Aggregation::min ? "min" : "sum");
    } else if (is_accepted(mark)) {
      mark.score = rule.max_score.value_or(0);
      // Polygon's checkers may give part of a test's points even in such a group.
      for (std::size_t i = group.first_test; i < group.end_test; ++i) {
        if (mark_of_test(i).score < problem_.tests[i].scoring.accepted - kRounding) mark.score = 0;
      }
    }
    const auto is_met = [&](const std::string& name) {
      return !passed_.contains(name) || passed_.at(name);
    };
    if (!std::ranges::all_of(rule.require_pass, is_met)) {
      mark.score = 0;
      if (is_accepted(mark)) mark.verdict = Verdict::wrong_answer;
    }
    passed_[group.name] = is_accepted(mark);
    return noted(group, mark);
  }

  Engine& engine_;
  const Problem& problem_;
  std::vector<const TestResult*> results_;
  std::optional<PackageTool> grader_;
  std::map<std::string, bool> passed_;
  Scorecard card_;
};

// The end of the innermost group that a failure of that test settles.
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

}  // namespace

Scorecard score_results(Engine& engine, const Problem& problem,
                        std::span<const TestResult> results) {
  Scorecard card = Scorer(engine, problem, results).run();
  // Shares of a whole need not add up to it exactly.
  card.whole.score = std::round(card.whole.score / kRounding) * kRounding;
  if (card.is_best && card.whole.most) card.whole.score = *card.whole.most;
  return card;
}

void add_scorecard(Engine& engine, const Problem& problem, Grade& grade) {
  grade.scorecard.reset();
  if (problem.grading == Grading::first_failure || grade.verdict() == Verdict::judge_error) return;
  try {
    grade.scorecard = score_results(engine, problem, grade.tests);
  } catch (const ToolFailure& error) {
    grade.first_failure = {.index = grade.tests.size(), .test = {.name = "grader"}};
    grade.tests.push_back(
        {.name = "grader",
         .reason = printable_line(Error(error.where(), error.cause()).what(), 500),
         .index = problem.tests.size(),
         .is_problems_fault = true});
  }
}

Grade grade_problem(Engine& engine, Grader& grader, const Problem& problem,
                    const GradeOptions& options) {
  if (problem.grading == Grading::first_failure) return grader.grade(problem.tests, options);

  Grade whole;
  std::vector<Failure> failures;  // the first of each verdict
  for (std::size_t next = 0; next < problem.tests.size();) {
    GradeOptions part{.limits = options.limits, .on_progress = [&](std::size_t done, std::size_t) {
                        if (options.on_progress)
                          options.on_progress(next + done, problem.tests.size());
                      }};
    part.on_result = [&](TestResult result) {
      result.index += next;
      if (options.on_result) options.on_result(result);
    };
    Grade grade = grader.grade(std::span(problem.tests).subspan(next), part);
    const Verdict verdict = grade.verdict();
    for (TestResult& result : grade.tests) {
      result.index += next;
      whole.tests.push_back(std::move(result));
    }
    if (!grade.first_failure) break;
    grade.first_failure->index = whole.tests.size() - 1;
    if (verdict == Verdict::judge_error) {
      whole.first_failure = grade.first_failure;
      return whole;
    }
    const auto has_this_verdict = [&](const Failure& failure) {
      return whole.tests[failure.index].verdict == verdict;
    };
    if (std::ranges::none_of(failures, has_this_verdict)) failures.push_back(*grade.first_failure);
    const std::size_t failed = whole.tests.back().index;
    next = options.stop_after ? next_that_matters(problem, problem.root_group, failed) : failed + 1;
  }
  if (!failures.empty()) whole.first_failure = failures.front();
  add_scorecard(engine, problem, whole);
  for (const Failure& failure : failures) {
    if (whole.tests[failure.index].verdict == whole.verdict()) whole.first_failure = failure;
  }
  return whole;
}

}  // namespace judge
