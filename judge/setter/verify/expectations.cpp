#include "setter/verify/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/icpc.hpp"

namespace judge {
namespace {

// "WA or TLE".
Message any_verdict_of(const Verdicts& verdicts) {
  Message text;
  for (const std::string& code : codes_of(verdicts)) {
    text = text.empty() ? Message::verbatim(code) : msg("{} or {}", text, code);
  }
  return text;
}

std::string score_text(double score) {
  return fmt::format("{:g}", score);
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
    const Message permitted = any_verdict_of(solution.permitted);
    const Message cause =
        results.size() == 1
            ? msg("gets {} on {}, but may only get {}", code_of(verdict), first.name, permitted)
            : plural(results.size() - 1, "gets {1} on {2} and {0} more test, but may only get {3}",
                     "gets {1} on {2} and {0} more tests, but may only get {3}", code_of(verdict),
                     first.name, permitted);
    errors.push_back({display_path(solution.path),
                      first.reason.empty() ? cause : msg("{}: {}", cause, first.reason),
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
    const Message wanted = any_verdict_of(required);
    Message cause = msg("should get {} on some test, but does not", wanted);
    Message fix = msg("add a test that catches it, or move it to the folder of its verdict");
    if (run.result.verdict == Verdict::accepted) {
      cause = msg("passes every test, but should get {}", wanted);
    } else if (run.result.tests.size() < test_count) {
      cause = msg("got no {} before it was stopped for timing out", wanted);
      fix = msg("make it faster, or run every test with --all");
    }
    errors.push_back({display_path(run.solution.path), cause, fix});
  }
}

bool has_expected_verdict(const SolutionRun& run) {
  const Verdicts& expected = run.solution.overall;
  // judge stops an endless loop that prints at the output limit. Other tools let it time out.
  const bool would_time_out = run.result.verdict == Verdict::output_limit_exceeded &&
                              is_one_of(Verdict::time_limit_exceeded, expected);
  return would_time_out || is_one_of(run.result.verdict, expected) ||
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
Message breach_of(const PartRule& rule, const SolutionRun& run) {
  constexpr double kRounding = 1e-6;
  const bool is_whole = rule.tests.empty();
  const std::string part = printable_line(rule.tests);
  bool has_required = rule.required.empty();
  bool has_message = rule.message.empty();
  for (const TestResult& test : run.result.tests) {
    if (!rule.applies_to(test.name)) continue;
    if (!is_one_of(in_format_terms(test.verdict), rule.permitted)) {
      return msg("gets {} on {}, but may only get {} there", code_of(test.verdict), test.name,
                 any_verdict_of(rule.permitted));
    }
    has_required |= is_one_of(in_format_terms(test.verdict), rule.required);
    has_message |= contains(test.judge_message, rule.message);
  }
  if (!has_required) {
    const Message wanted = any_verdict_of(rule.required);
    return is_whole ? msg("should get {}, but does not", wanted)
                    : msg("should get {} on {}, but does not", wanted, part);
  }
  if (!has_message) {
    const std::string wanted = printable_line(rule.message);
    return is_whole ? msg("should get the message \"{}\", but does not", wanted)
                    : msg("should get the message \"{}\" on {}, but does not", wanted, part);
  }
  const double score = score_of_part(run, rule.tests).value_or(0);
  if (rule.score &&
      (score < rule.score->first - kRounding || score > rule.score->second + kRounding)) {
    const std::string low = score_text(rule.score->first);
    const std::string high = score_text(rule.score->second);
    return is_whole ? msg("scores {}, but should score from {} to {}", score_text(score), low, high)
                    : msg("scores {} on {}, but should score from {} to {}", score_text(score),
                          part, low, high);
  }
  return {};
}

Message breach_of_score(const SolutionRun& run) {
  if (!run.result.scorecard || !run.result.scorecard->has_scores) return {};
  const Scorecard& card = *run.result.scorecard;
  if (run.solution.is_partial &&
      (card.is_best || (card.whole.score == 0 && card.whole.verdict != Verdict::accepted))) {
    return msg("scores {}, but should get a part of the best score", score_text(card.whole.score));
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
                                  any_verdict_of(solution.overall)),
                              msg("correct the solution, or what the package expects of it"));
  }
  std::vector<Message> breaches = {breach_of_score(run)};
  for (const PartRule& rule : solution.part_rules) {
    if (std::ranges::any_of(problem.tests,
                            [&](const TestCase& test) { return rule.applies_to(test.name); })) {
      breaches.push_back(breach_of(rule, run));
    } else {
      found.warnings.emplace_back(
          where, msg("has a rule on {}, which is no test", printable_line(rule.tests)),
          msg("correct that in submissions.yaml"));
    }
  }
  for (const Message& breach : breaches) {
    if (!breach.empty())
      found.errors.emplace_back(where, breach,
                                msg("correct the solution, or what the package expects of it"));
  }
  return found;
}

}  // namespace judge
