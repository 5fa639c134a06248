#include "setter/verify/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/icpc.hpp"

namespace judge {
namespace {

// The package format knows four verdicts.
Verdict in_format_terms(Verdict verdict) {
  const bool is_crash =
      verdict == Verdict::memory_limit_exceeded || verdict == Verdict::output_limit_exceeded;
  return is_crash ? Verdict::run_time_error : verdict;
}

void check_permitted(const SolutionRun& run, const std::vector<bool>& doubted,
                     std::vector<Error>& errors) {
  const Solution& solution = run.solution;
  std::map<Verdict, std::vector<const TestResult*>> forbidden;
  for (std::size_t i = 0; i < run.result.tests.size(); ++i) {
    const TestResult& result = run.result.tests[i];
    if (doubted[i] && result.verdict == Verdict::wrong_answer && !solution.must_pass()) continue;
    if (is_one_of(in_format_terms(result.verdict), solution.permitted)) continue;
    forbidden[result.verdict].push_back(&result);
  }
  for (const auto& [verdict, results] : forbidden) {
    const TestResult& first = *results.front();
    const std::string more =
        results.size() > 1 ? " and " + count_of(results.size() - 1, "more test") : "";
    errors.push_back({display_path(solution.path),
                      msg("gets {} on {}{}, but may only get {}{}", code_of(verdict), first.name,
                          more, join(codes_of(solution.permitted), " or "),
                          first.reason.empty() ? "" : ": " + first.reason.english()),
                      solution.must_pass()
                          ? msg("correct the solution, the test or the limits")
                          : msg("move it to the folder of that verdict, or to rejected/")});
  }
}

void check_required(const SolutionRun& run, std::size_t test_count, std::vector<Error>& errors) {
  for (const Verdicts& required : run.solution.required) {
    const auto meets_it = [&](const TestResult& result) {
      return is_one_of(in_format_terms(result.verdict), required);
    };
    if (std::ranges::any_of(run.result.tests, meets_it)) continue;
    const std::string wanted = join(codes_of(required), " or ");
    std::string cause = fmt::format("should get {} on some test, but does not", wanted);
    std::string fix = "add a test that catches it, or move it to the folder of its verdict";
    if (run.result.verdict == Verdict::accepted) {
      cause = fmt::format("passes every test, but should get {}", wanted);
    } else if (run.result.tests.size() < test_count) {
      cause = fmt::format("got no {} before it was stopped for timing out", wanted);
      fix = "make it faster, or run every test with --all";
    }
    errors.push_back({display_path(run.solution.path), cause, fix});
  }
}

bool has_expected_verdict(const SolutionRun& run) {
  const Verdicts& expected = run.solution.overall;
  return is_one_of(run.result.verdict, expected) ||
         is_one_of(in_format_terms(run.result.verdict), expected);
}

std::optional<double> score_of_part(const SolutionRun& run, const std::string& glob) {
  if (!run.result.scorecard) return std::nullopt;
  if (glob.empty() || glob == "secret") return run.result.scorecard->whole.score;
  std::optional<double> sum;
  for (const Scorecard::Group& group : run.result.scorecard->groups) {
    if (icpc::glob_matches(glob, group.name)) sum = sum.value_or(0) + group.score;
  }
  if (sum) return sum;
  for (const TestResult& test : run.result.tests) {
    if (!icpc::glob_matches(glob, test.name)) continue;
    sum = sum.value_or(0) + (test.verdict == Verdict::accepted ? test.score : 0);
  }
  return sum;
}

// Empty when the rule holds.
std::string breach_of(const PartRule& rule, const Problem& problem, const SolutionRun& run) {
  constexpr double kRounding = 1e-6;
  const auto applies_to = [&](const auto& test) {
    return rule.tests.empty() || icpc::glob_matches(rule.tests, test.name);
  };
  const std::string part = rule.tests.empty() ? "" : " on " + printable_line(rule.tests);
  if (std::ranges::none_of(problem.tests, applies_to))
    return "has a rule" + part + ", which is no test";
  bool has_required = rule.required.empty();
  bool has_message = rule.message.empty();
  for (const TestResult& test : run.result.tests) {
    if (!applies_to(test)) continue;
    if (!is_one_of(in_format_terms(test.verdict), rule.permitted)) {
      return fmt::format("gets {} on {}, but may only get {} there", code_of(test.verdict),
                         test.name, join(codes_of(rule.permitted), " or "));
    }
    has_required |= is_one_of(in_format_terms(test.verdict), rule.required);
    has_message |= contains(test.judge_message, rule.message);
  }
  if (!has_required)
    return fmt::format("should get {}{}, but does not", join(codes_of(rule.required), " or "),
                       part);
  if (!has_message)
    return fmt::format("should get the message \"{}\"{}, but does not",
                       printable_line(rule.message), part);
  const double score = score_of_part(run, rule.tests).value_or(0);
  if (rule.score &&
      (score < rule.score->first - kRounding || score > rule.score->second + kRounding)) {
    return fmt::format("scores {:g}{}, but should score from {:g} to {:g}", score, part,
                       rule.score->first, rule.score->second);
  }
  return {};
}

std::string breach_of_score(const SolutionRun& run) {
  if (!run.result.scorecard || !run.result.scorecard->has_scores) return {};
  const Scorecard& card = *run.result.scorecard;
  if (run.solution.is_partial &&
      (card.is_best || (card.whole.score == 0 && card.whole.verdict != Verdict::accepted))) {
    return fmt::format("scores {:g}, but should get a part of the best score", card.whole.score);
  }
  return {};
}

}  // namespace

Departures departures_of(const Problem& problem, const SolutionRun& run,
                         const std::vector<bool>& doubted) {
  const Solution& solution = run.solution;
  const std::string where = display_path(solution.path);
  Departures found;
  check_permitted(run, doubted, found.errors);
  check_required(run, problem.tests.size(), found.errors);
  if (has_expected_verdict(run)) {
    std::swap(found.errors, found.warnings);
  } else if (!solution.overall.empty() && solution.required.empty() && found.errors.empty()) {
    found.errors.emplace_back(where,
                              msg("gets {}, but should get {}", code_of(run.result.verdict),
                                  join(codes_of(solution.overall), " or ")),
                              msg("correct the solution, or what the package expects of it"));
  }
  std::vector<std::string> breaches = {breach_of_score(run)};
  for (const PartRule& rule : solution.part_rules)
    breaches.push_back(breach_of(rule, problem, run));
  for (const std::string& breach : breaches) {
    if (!breach.empty())
      found.errors.emplace_back(where, breach,
                                msg("correct the solution, or what the package expects of it"));
  }
  return found;
}

}  // namespace judge
