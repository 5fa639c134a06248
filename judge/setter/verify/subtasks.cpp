#include "setter/verify/subtasks.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "engine/suite/plan_settings.hpp"

namespace judge {

std::string SubtaskRun::summary() const {
  if (first_failure == nullptr && !is_whole) return "-";
  std::string text(code_of(first_failure != nullptr ? first_failure->verdict : Verdict::accepted));
  if (score && (first_failure == nullptr || *score != 0)) text += fmt::format(" {:g}", *score);
  if (first_failure != nullptr)
    text += ' ' + printable_line(fs::path(first_failure->name).filename().native(), 24);
  return text;
}

std::vector<SubtaskRun> subtasks_of(const Problem& problem, const SolutionRun& run) {
  const std::vector<TestResult>& results = run.result.tests;
  std::vector<SubtaskRun> subtasks;
  for (const TestGroup& group : problem.secret_group().groups) {
    SubtaskRun& subtask = subtasks.emplace_back(
        SubtaskRun{.group = &group, .is_whole = group.end_test <= results.size()});
    for (std::size_t i = group.first_test; i < std::min(group.end_test, results.size()); ++i) {
      const TestResult& result = results[i];
      if (subtask.first_failure == nullptr && result.verdict != Verdict::accepted)
        subtask.first_failure = &result;
      if (subtask.slowest == nullptr || result.usage.cpu_time > subtask.slowest->usage.cpu_time)
        subtask.slowest = &result;
    }
    if (!run.result.scorecard || !run.result.scorecard->has_scores) continue;
    for (const Scorecard::Group& scored : run.result.scorecard->groups) {
      if (scored.name == group.name) subtask.score = scored.score;
    }
  }
  return subtasks;
}

std::string heading_of(const TestGroup& group) {
  const std::string title = printable_line(group_title_of(group.name), 24);
  const std::optional<double> points =
      group.score_rule ? group.score_rule->max_score : std::nullopt;
  return points ? fmt::format("{} ({:g})", title, *points) : title;
}

}  // namespace judge
