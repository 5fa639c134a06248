
#include <algorithm>

#include "setter/verify/checks.hpp"
#include "setter/verify/expectations.hpp"
#include "setter/verify/subtasks.hpp"

namespace judge {
namespace {

// A right solution that is wrong nearly everywhere is no witness against any one answer.
bool is_witness(const SolutionRun& run) {
  const std::size_t wrong =
      std::ranges::count(run.result.tests, Verdict::wrong_answer, &TestResult::verdict);
  return run.solution.must_pass() && (wrong <= 3 || 2 * wrong <= run.result.tests.size());
}

// By the index of the test: whether the right solutions that got to the end all disagree with it.
std::vector<bool> check_answers(const Problem& problem, const std::vector<SolutionRun>& runs,
                                Findings& findings) {
  std::vector<const SolutionRun*> witnesses;
  for (const SolutionRun& run : runs) {
    if (is_witness(run)) witnesses.push_back(&run);
  }
  std::vector<bool> doubted(problem.tests.size());
  if (!problem.checking->is_default()) return doubted;  // an answer is then no output to match
  for (std::size_t i = 0; i < doubted.size(); ++i) {
    const auto first_with = [&](Verdict verdict) {
      return std::ranges::find_if(witnesses, [&](const SolutionRun* run) {
        return i < run->result.tests.size() && run->result.tests[i].verdict == verdict;
      });
    };
    const auto against = first_with(Verdict::wrong_answer);
    if (against == witnesses.end() || first_with(Verdict::accepted) != witnesses.end()) continue;
    doubted[i] = true;
    const TestCase& test = problem.tests[i];
    findings.error(Check::answers,
                   {file_of(problem, test.name, test.answer, ".ans"),
                    msg("no accepted solution gives this answer; for {}: {}",
                        (*against)->solution.name, (*against)->result.tests[i].reason),
                    msg("correct the answer or run judge generate, unless the solution is wrong")});
  }
  return doubted;
}

std::optional<Error> missed_margin(const Problem& problem, const SolutionRun& whole,
                                   const PartRule& rule) {
  if (!rule.must_be_fast && !rule.must_be_slow) return std::nullopt;
  SolutionRun run = whole;
  std::erase_if(run.result.tests,
                [&](const TestResult& test) { return !rule.applies_to(test.name); });
  if (run.result.tests.empty()) return std::nullopt;
  const TestResult& slowest = *run.slowest();
  const Duration limit = run.result.limits.cpu_time;
  const std::string file = display_path(run.solution.path);
  const std::string taken = format_duration(slowest.usage.cpu_time);
  const Duration max_time = scaled(limit, 1 / problem.limits.ac_to_time_limit);
  if (rule.must_be_fast && slowest.usage.cpu_time > max_time) {
    return Error(file,
                 msg("takes {} on {}, its slowest test, but the time limit of {} needs it to take "
                     "at most {}",
                     taken, slowest.name, format_duration(limit), format_duration(max_time)),
                 msg("raise the limit, or give it use_for_time_limit: false in submissions.yaml"));
  }
  const Duration min_time = scaled(limit, problem.limits.time_limit_to_tle);
  if (rule.must_be_slow && !run.took_at_least(min_time)) {
    return Error(file,
                 msg("takes {} on {}, its slowest test, but the time limit of {} needs it to take "
                     "at least {}",
                     taken, slowest.name, format_duration(limit), format_duration(min_time)),
                 msg("lower the limit, add a harder test, or give it use_for_time_limit: false in "
                     "submissions.yaml"));
  }
  return std::nullopt;
}

// A partial solution's points must not hang on the machine either.
void check_subtask_margins(const Problem& problem, const SolutionRun& run, Findings& findings) {
  if (!problem.has_scores || run.solution.must_be_fast || run.solution.must_pass()) return;
  const Duration limit = run.result.limits.cpu_time;
  const Duration max_time = scaled(limit, 1 / problem.limits.ac_to_time_limit);
  for (const SubtaskRun& subtask : subtasks_of(problem, run)) {
    if (!subtask.is_passed() || subtask.slowest == nullptr ||
        subtask.slowest->usage.cpu_time <= max_time)
      continue;
    findings.warning(Check::time_limit,
                     {display_path(run.solution.path),
                      msg("passes {}, but takes {} of {} on {}", subtask.group->name,
                          format_duration(subtask.slowest->usage.cpu_time), format_duration(limit),
                          subtask.slowest->name),
                      msg("make that group's tests easier or harder, so that its points do not "
                          "depend on the machine")});
  }
}

}  // namespace

void check_solutions(const Problem& problem, std::vector<SolutionRun>& runs,
                     Finding::Severity of_margins, Findings& findings) {
  if (problem.limits.margins_are_advice) of_margins = Finding::Severity::warning;
  const std::vector<bool> doubted = check_answers(problem, runs, findings);
  for (SolutionRun& run : runs) {
    if (run.result.tests.empty()) continue;
    if (run.needed_pypy) {
      findings.warning(
          Check::solutions,
          Error(display_path(run.solution.path),
                msg("is too slow with CPython, and was run with PyPy, as Kattis and DOMjudge do"),
                msg("raise the time limit, or tell contestants to choose PyPy")));
    }
    const Departures departures = departures_of(problem, run, doubted);
    for (const Error& error : departures.errors) findings.error(Check::solutions, error);
    for (const Error& error : departures.warnings) findings.warning(Check::solutions, error);
    run.as_expected = departures.errors.empty();
    if (!run.as_expected) continue;
    check_subtask_margins(problem, run, findings);
    std::vector<PartRule> rules = run.solution.part_rules;
    rules.push_back(
        {.must_be_fast = run.solution.must_be_fast, .must_be_slow = run.solution.must_be_slow});
    for (const PartRule& rule : rules) {
      const std::optional<Error> error = missed_margin(problem, run, rule);
      if (!error) continue;
      findings.add(of_margins, Check::time_limit, *error);
      run.as_expected = of_margins != Finding::Severity::error;
    }
  }
}

}  // namespace judge
