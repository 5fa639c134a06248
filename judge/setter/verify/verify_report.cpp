#include "setter/verify/verify_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"
#include "setter/verify/subtasks.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxColumns = 50;

// Each column shows the first failure among `per_column` tests.
std::string strip_of(const SolutionRun& run, std::size_t per_column) {
  std::string strip;
  for (std::size_t i = 0; i < run.result.tests.size(); ++i) {
    if (i % per_column == 0) strip += '.';
    const Verdict verdict = run.result.tests[i].verdict;
    if (verdict != Verdict::accepted && strip.back() == '.')
      strip.back() = code_of(verdict).front();
  }
  return strip;
}

std::size_t failures_of(const SolutionRun& run) {
  return run.result.tests.size() -
         std::ranges::count(run.result.tests, Verdict::accepted, &TestResult::verdict);
}

std::string format_solutions(const Verification& result, const Style& style) {
  if (result.solutions.empty() || result.problem->tests.empty()) return {};
  const std::size_t per_column = (result.problem->tests.size() + kMaxColumns - 1) / kMaxColumns;
  std::vector<std::vector<std::string>> rows = {
      {"  " + style.say("Solution"), style.say("Verdict"), style.say("Fails"), style.say("Slowest"),
       per_column == 1 ? style.say("Tests") : style.say("Tests, {} to a column", per_column)}};
  for (const SolutionRun& run : result.solutions) {
    const std::string name = printable_line(run.solution.name);
    if (run.result.verdict == Verdict::compile_error) {
      rows.push_back({"✓ " + name, "CE"});
      continue;
    }
    if (run.result.tests.empty()) {
      rows.push_back({(run.as_expected ? "? " : "✗ ") + name, "", "", "", style.say("not run")});
      continue;
    }
    rows.push_back({(run.as_expected ? "✓ " : "✗ ") + name,
                    std::string(code_of(run.result.verdict)) +
                        (run.result.scorecard && run.result.scorecard->has_scores
                             ? fmt::format(" {:g}", run.result.scorecard->whole.score)
                             : ""),
                    std::to_string(failures_of(run)),
                    format_duration(run.slowest()->usage.cpu_time), strip_of(run, per_column)});
  }
  const std::string table = format_table(rows, "llrrl", style);
  return replace_all(replace_all(table, "\n✓", '\n' + style.good("✓")), "\n✗",
                     '\n' + style.bad("✗")) +
         '\n';
}

std::string format_subtasks(const Verification& result, const Style& style) {
  if (result.solutions.empty() || result.problem->secret_group().groups.empty()) return {};
  std::vector<std::vector<std::string>> rows = {{"  " + style.say("Solution")}};
  for (const TestGroup& group : result.problem->secret_group().groups)
    rows[0].push_back(heading_of(group));
  for (const SolutionRun& run : result.solutions) {
    std::vector<std::string>& row = rows.emplace_back(1, "  " + printable_line(run.solution.name));
    for (const SubtaskRun& subtask : subtasks_of(*result.problem, run))
      row.push_back(subtask.summary());
  }
  return format_table(rows, std::string(rows[0].size(), 'l'), style) + '\n';
}

Json groups_json(const Problem& problem, const SolutionRun& run) {
  Json::Array groups;
  for (const SubtaskRun& subtask : subtasks_of(problem, run)) {
    const TestResult* failure = subtask.first_failure;
    const Json verdict = failure != nullptr ? Json(code_of(failure->verdict))
                         : subtask.is_whole ? Json("AC")
                                            : Json();
    groups.push_back(
        Json::object({{"name", subtask.group->name},
                      {"verdict", verdict},
                      {"score", subtask.score ? Json(*subtask.score) : Json()},
                      {"failed_test", failure != nullptr ? Json(failure->name) : Json()}}));
  }
  return groups;
}

Json solution_json(const Problem& problem, const SolutionRun& run) {
  Json::Array tests;
  for (const TestResult& result : run.result.tests) {
    Json test = Json::object({{"name", result.name}, {"verdict", code_of(result.verdict)}});
    add_usage(test, result.usage);
    tests.push_back(std::move(test));
  }
  return Json::object(
      {{"name", run.solution.name},
       {"score", run.result.scorecard && run.result.scorecard->has_scores
                     ? Json(run.result.scorecard->whole.score)
                     : Json()},
       {"verdict", run.result.tests.empty() && run.result.verdict != Verdict::compile_error
                       ? Json()
                       : Json(code_of(run.result.verdict))},
       {"ok", run.as_expected},
       {"tests", tests},
       {"groups", groups_json(problem, run)}});
}

Json problem_json(const VerifyReport& report, const Verification& result) {
  Json::Array solutions;
  for (const SolutionRun& run : result.solutions)
    solutions.push_back(solution_json(*result.problem, run));
  const std::optional<Problem>& problem = result.problem;
  return Json::object({{"problem", result.location.id},
                       {"ok", report.passes(result)},
                       {"time_limit", problem ? Json(to_seconds(problem->limits.time)) : Json()},
                       {"tests", problem ? problem->tests.size() : 0},
                       {"solutions", solutions}});
}

}  // namespace

bool VerifyReport::passes(const Verification& problem) const {
  return std::ranges::none_of(problem.findings, [&](const Finding& found) { return fails(found); });
}

bool VerifyReport::passes() const {
  return std::ranges::all_of(problems, [&](const Verification& one) { return passes(one); });
}

Message outcome_of(const VerifyReport& report, const Verification& problem) {
  if (problem.findings.empty()) return msg("passed");
  const Message errors = plural(problem.errors(), "{} error", "{} errors");
  const Message warnings = plural(problem.warnings(), "{} warning", "{} warnings");
  if (report.passes(problem)) return msg("passed with {}", warnings);
  if (problem.errors() == 0) return msg("failed with {}", warnings);
  return problem.warnings() == 0 ? msg("failed with {}", errors)
                                 : msg("failed with {} and {}", errors, warnings);
}

std::string format_verification(const VerifyReport& report, const Verification& problem,
                                const Style& style) {
  const std::string id = printable_line(problem.location.id);
  std::string text = style.accent(id);
  if (const std::optional<Problem>& loaded = problem.problem) {
    const std::string name = loaded->name(style.language());
    if (name != loaded->id) text += " " + style.bold(printable_line(name));
    text += fmt::format(" · {} · {}",
                        style.translate(plural(loaded->tests.size(), "{} test", "{} tests")),
                        style.say("time limit {}", format_duration(loaded->limits.time)));
  }
  const std::string outcome = id + " " + style.translate(outcome_of(report, problem));
  return fmt::format(
      "{}\n\n{}{}{} {}\n", text, format_solutions(problem, style) + format_subtasks(problem, style),
      format_findings(problem.findings, style),
      report.passes(problem) ? style.good("✓ " + outcome) : style.bad("✗ " + outcome),
      style.dim(style.say("in {}", format_duration(problem.time))));
}

Json verify_json(const VerifyReport& report) {
  Json::Array findings;
  Json::Array problems;
  for (const Verification& result : report.problems) {
    problems.push_back(problem_json(report, result));
    for (const Finding& finding : result.findings) {
      findings.push_back(finding_json(result.location.id, finding));
    }
  }
  return Json::object({{"ok", report.passes()}, {"findings", findings}, {"problems", problems}});
}

}  // namespace judge
