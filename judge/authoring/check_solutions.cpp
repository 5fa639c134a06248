#include <fmt/core.h>

#include <algorithm>

#include "authoring/checks.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

// The package format knows four verdicts.
std::string in_format_terms(Verdict verdict) {
  const bool is_crash =
      verdict == Verdict::memory_limit_exceeded || verdict == Verdict::output_limit_exceeded;
  return std::string(code_of(is_crash ? Verdict::run_time_error : verdict));
}

// A right solution that is wrong nearly everywhere is no witness against any one answer.
bool is_witness(const SolutionRun& run) {
  const std::size_t wrong =
      std::ranges::count(run.results, Verdict::wrong_answer, &TestResult::verdict);
  return run.solution.must_pass() && (wrong <= 3 || 2 * wrong <= run.results.size());
}

// By the index of the test: whether the right solutions that got to the end all disagree with it.
std::vector<bool> check_answers(const Problem& problem, const std::vector<SolutionRun>& runs,
                                Findings& findings) {
  std::vector<const SolutionRun*> witnesses;
  for (const SolutionRun& run : runs) {
    if (is_witness(run)) witnesses.push_back(&run);
  }
  std::vector<bool> doubted(problem.tests.size());
  for (std::size_t i = 0; i < doubted.size(); ++i) {
    const auto first_with = [&](Verdict verdict) {
      return std::ranges::find_if(witnesses, [&](const SolutionRun* run) {
        return i < run->results.size() && run->results[i].verdict == verdict;
      });
    };
    const auto against = first_with(Verdict::wrong_answer);
    if (against == witnesses.end() || first_with(Verdict::accepted) != witnesses.end()) continue;
    doubted[i] = true;
    const TestCase& test = problem.tests[i];
    findings.error("answers",
                   {file_of(problem, test.name, test.answer, ".ans"),
                    fmt::format("no accepted solution gives this answer; for {}: {}",
                                (*against)->solution.name, (*against)->results[i].reason),
                    "correct the answer or run judge generate, unless the solution is wrong"});
  }
  return doubted;
}

void check_permitted(SolutionRun& run, const std::vector<bool>& doubted, Findings& findings) {
  const Solution& solution = run.solution;
  std::map<Verdict, std::vector<const TestResult*>> forbidden;
  for (std::size_t i = 0; i < run.results.size(); ++i) {
    const TestResult& result = run.results[i];
    if (doubted[i] && result.verdict == Verdict::wrong_answer && !solution.must_pass()) continue;
    if (is_one_of(in_format_terms(result.verdict), solution.permitted)) continue;
    forbidden[result.verdict].push_back(&result);
  }
  for (const auto& [verdict, results] : forbidden) {
    const TestResult& first = *results.front();
    const std::string more =
        results.size() > 1 ? " and " + count_of(results.size() - 1, "more test") : "";
    findings.error(
        "solutions",
        {display_path(solution.path),
         fmt::format("gets {} on {}{}, but may only get {}{}", code_of(verdict), first.name, more,
                     join(solution.permitted, " or "),
                     first.reason.empty() ? "" : ": " + first.reason),
         solution.must_pass() ? "correct the solution, the test or the limits"
                              : "move it to the folder of that verdict, or to rejected/"});
    run.as_expected = false;
  }
}

void check_required(SolutionRun& run, std::size_t test_count, Findings& findings) {
  for (const std::vector<std::string>& required : run.solution.required) {
    const auto meets_it = [&](const TestResult& result) {
      return is_one_of(in_format_terms(result.verdict), required);
    };
    if (std::ranges::any_of(run.results, meets_it)) continue;
    const std::string wanted = join(required, " or ");
    std::string cause = fmt::format("should get {} on some test, but does not", wanted);
    std::string fix = "add a test that catches it, or move it to the folder of its verdict";
    if (run.verdict() == Verdict::accepted) {
      cause = fmt::format("passes every test, but should get {}", wanted);
    } else if (run.results.size() < test_count) {
      cause = fmt::format("got no {} before it was stopped for timing out", wanted);
      fix = "make it faster, or run every test with --all";
    }
    findings.error("solutions", {display_path(run.solution.path), cause, fix});
    run.as_expected = false;
  }
}

std::optional<Error> missed_margin(const Problem& problem, const SolutionRun& run) {
  const TestResult& slowest = *run.slowest();
  const Duration limit = run.limits.cpu_time;
  const auto missed = [&](const char* bound, Duration needed, const char* fix) {
    return Error(display_path(run.solution.path),
                 fmt::format("takes {} on {}, its slowest test, but the time limit of {} needs it "
                             "to take {} {}",
                             format_duration(slowest.usage.cpu_time), slowest.name,
                             format_duration(limit), bound, format_duration(needed)),
                 std::string(fix) + ", or give it use_for_time_limit: false in submissions.yaml");
  };
  const Duration most = scaled(limit, 1 / problem.limits.ac_to_time_limit);
  if (run.solution.must_be_fast && slowest.usage.cpu_time > most) {
    return missed("at most", most, "raise the limit");
  }
  const Duration least = scaled(limit, problem.limits.time_limit_to_tle);
  if (run.solution.must_be_slow && !run.took_at_least(least)) {
    return missed("at least", least, "lower the limit, add a harder test");
  }
  return std::nullopt;
}

}  // namespace

void check_solutions(const Problem& problem, std::vector<SolutionRun>& runs,
                     Finding::Severity of_margins, Findings& findings) {
  const std::vector<bool> doubted = check_answers(problem, runs, findings);
  for (SolutionRun& run : runs) {
    if (run.results.empty()) continue;
    check_permitted(run, doubted, findings);
    check_required(run, problem.tests.size(), findings);
    if (!run.as_expected) continue;
    if (const std::optional<Error> error = missed_margin(problem, run)) {
      findings.add(of_margins, "time_limit", *error);
      run.as_expected = of_margins != Finding::Severity::error;
    }
  }
}

}  // namespace judge
