#include "engine/grading/grade_problem.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/grading/scoring.hpp"

namespace judge {
namespace {

// The format knows no MLE or OLE, so the verdict that a grader passes on gets its name back.
Verdict as_it_was(Verdict verdict, const std::vector<Scorecard::Group>& children) {
  const auto is_it = [&](const Scorecard::Group& child) {
    return in_format_terms(child.verdict) == verdict;
  };
  const auto found = std::ranges::find_if(children, is_it);
  return found == children.end() ? verdict : found->verdict;
}

Scorecard::Group run_custom_grader(PackageTool& grader,
                                   const std::vector<Scorecard::Group>& children,
                                   const std::vector<std::string>& flags) {
  std::string lines;
  for (const Scorecard::Group& child : children) {
    lines += fmt::format("{} {}\n", code_of(in_format_terms(child.verdict)), child.score);
  }
  const RunResult result =
      grader.runner(0).run({.arguments = flags, .limits = grader.limits(), .input = Blob(lines)});
  grader.require_exit(result);
  const std::vector<std::string> words = split_words(result.output.head(kKiB));
  if (result.exit_code == 0 && words.size() == 2) {
    const std::optional<Verdict> verdict = verdict_with_code(words[0]);
    const std::optional<double> score = parse_number(words[1]);
    if (verdict && score && !is_one_of(*verdict, {Verdict::compile_error, Verdict::judge_error})) {
      return {.verdict = as_it_was(*verdict, children), .score = *score};
    }
  }
  grader.fail(
      with_last_line(msg("did not print a verdict and a score, and exit with 0"), result.errors));
}

void add_scorecard_or_judge_error(Engine& engine, const Problem& problem, Grade& grade) {
  try {
    add_scorecard(engine, problem, grade);
  } catch (const ToolFailure& error) {
    grade.first_failure = {.index = grade.tests.size(), .test = {.name = "grader"}};
    grade.tests.push_back({.name = "grader",
                           .reason = error.summary(),
                           .index = problem.tests.size(),
                           .is_problems_fault = true});
  }
}

}  // namespace

void add_scorecard(Engine& engine, const Problem& problem, Grade& grade) {
  if (problem.grading == Grading::first_failure) return;
  std::optional<PackageTool> grader;
  grade.scorecard =
      score_results(problem, grade.tests, [&](const auto& children, const auto& flags) {
        if (!grader)
          grader.emplace(engine, problem.grader.value_or(PackageProgram()), *problem.checking, 1);
        return run_custom_grader(*grader, children, flags);
      });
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
    part.sanitized = options.sanitized;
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
  add_scorecard_or_judge_error(engine, problem, whole);
  for (const Failure& failure : failures) {
    if (whole.tests[failure.index].verdict == whole.verdict()) whole.first_failure = failure;
  }
  return whole;
}

}  // namespace judge
