// The folder submissions/.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/judging/solution_runs.hpp"
#include "engine/problem/programs.hpp"
#include "setter/export/parts.hpp"

namespace judge::packaging {
namespace {

using Reasons = std::map<std::string, Message>;  // for leaving a solution out, by its name

// Legacy's folders, with the verdict that each stands for.
std::optional<Verdict> legacy_verdict(const Solution& solution) {
  if (solution.category == "accepted") return Verdict::accepted;
  if (solution.category == "wrong_answer") return Verdict::wrong_answer;
  if (solution.category == "time_limit_exceeded") return Verdict::time_limit_exceeded;
  if (solution.category == "run_time_error") return Verdict::run_time_error;
  return std::nullopt;
}

Message obstacle_in_legacy(const Draft& draft, const Solution& solution) {
  const Problem& problem = draft.problem;
  const std::optional<Verdict> verdict = legacy_verdict(solution);
  if (!verdict) {
    const bool stays_partial = solution.is_partial && (problem.grading == Grading::grader_rules ||
                                                       draft.is_for(Target::kattis));
    return stays_partial ? Message() : msg("legacy has no folder for what is expected of it");
  }
  if (!draft.comes_from_icpc()) return {};
  const bool may_differ = std::ranges::any_of(
      solution.permitted, [&](Verdict one) { return one != Verdict::accepted && one != verdict; });
  if (may_differ || (verdict != Verdict::accepted &&
                     std::ranges::count(solution.required, Verdicts{*verdict}) == 0)) {
    return msg("legacy cannot say what is expected of it");
  }
  if (!solution.entry_point.empty() || !solution.language.empty()) {
    return msg("legacy cannot name its language or entry point");
  }
  if (draft.is_for(Target::domjudge)) return {};  // it goes by the stated limit
  if (verdict == Verdict::accepted && !solution.must_be_fast)
    return msg("it would raise legacy's time limit");
  if (verdict == Verdict::time_limit_exceeded && !solution.must_be_slow)
    return msg("it may pass within legacy's margin");
  return {};
}

// Kattis takes the limit from the accepted solutions, so it may be lower than the stated one, down
// to a second. Only where the problem's own margin leaves that open are the solutions timed.
void find_slow_wrong_solutions(Draft& draft, Reasons& reasons, const SuiteProgress& on_progress) {
  const Duration least = std::chrono::seconds(1);
  Problem trial = draft.problem;
  trial.allowances = Allowances::none;
  const Duration of_fast = scaled(trial.limits.time, 1 / trial.limits.ac_to_time_limit);
  const auto is_in_doubt = [&](const Solution& solution) {
    return !reasons.contains(solution.name) && !solution.must_pass() && !solution.is_partial &&
           legacy_verdict(solution) != Verdict::time_limit_exceeded &&
           (solution.must_be_fast ? of_fast : trial.limits.time) > least;
  };
  if (std::ranges::none_of(trial.solutions, is_in_doubt)) return;
  std::erase_if(trial.solutions, [&](const Solution& solution) {
    return !is_in_doubt(solution) && (reasons.contains(solution.name) || !solution.must_pass());
  });
  const auto ready = prepare(draft.engine, trial, {.scope = Scope::as_given});
  const std::vector<SolutionRun> runs =
      run_solutions(draft.engine, *ready, SlowSolutions::stop_at_first_timeout, on_progress);
  Duration limit = least;
  for (const SolutionRun& run : runs) {
    if (run.result.tests.empty() || !run.solution.must_pass()) continue;
    const Duration needed = scaled(run.slowest()->usage.cpu_time, trial.limits.ac_to_time_limit);
    limit = std::max<Duration>(limit, std::chrono::ceil<std::chrono::seconds>(needed));
  }
  for (const SolutionRun& run : runs) {
    if (run.result.tests.empty() || run.solution.must_pass() || !run.took_at_least(limit)) continue;
    reasons[run.solution.name] = msg("it would time out under the limit that legacy infers");
  }
}

bool needs_function_grader(Draft& draft, const Solution& solution) {
  if (std::ranges::none_of(draft.problem.resources, &Resource::is_for_functions)) return false;
  Source source = read_solution(solution, draft.problem, draft.engine.languages());
  add_included_files(source, draft.problem);
  return !source.data_files.empty();
}

// On Kattis, a solution that earns any points is accepted.
void sort_out_partial_solutions(Draft& draft, const SuiteProgress& on_progress) {
  Problem trial = draft.problem;
  std::erase_if(trial.solutions, [](const Solution& solution) { return solution.must_pass(); });
  const auto ready = prepare(draft.engine, trial, {.scope = Scope::as_given});
  for (const SolutionRun& run :
       run_solutions(draft.engine, *ready, SlowSolutions::run_every_test, on_progress)) {
    const Scorecard::Group* whole = run.result.score();
    if (whole == nullptr || run.result.is_perfect()) continue;
    const auto is_passed = [](const Scorecard::Group& group) {
      return group.verdict == Verdict::accepted;
    };
    if (whole->score <= 0 &&
        std::ranges::none_of(run.result.scorecard.value_or(Scorecard()).groups, is_passed))
      continue;
    Solution& solution =
        *std::ranges::find(draft.problem.solutions, run.solution.name, &Solution::name);
    solution.category = "partially_accepted";
    solution.is_partial = true;
  }
}

Reasons reasons_to_leave_out(Draft& draft, const SuiteProgress& on_progress) {
  const Problem& problem = draft.problem;
  Reasons reasons;
  if (problem.format == draft.package.format) return reasons;
  for (const Solution& solution : problem.solutions) {
    Message reason = draft.is_legacy() ? obstacle_in_legacy(draft, solution) : Message();
    if (is_one_of(Verdict::compile_error, solution.overall))
      reason = msg("the format cannot expect a compile error");
    if (solution.language == "python2") reason = msg("the format cannot be relied on for Python 2");
    if (needs_function_grader(draft, solution))
      reason = msg("it needs a grader that other solutions must not get");
    if (!reason.empty()) reasons[solution.name] = reason;
  }
  if (draft.has_legacy_folders() && !draft.is_for(Target::domjudge))
    find_slow_wrong_solutions(draft, reasons, on_progress);
  return reasons;
}

void add_files(Draft& draft, const Solution& solution, const std::string& to) {
  if (is_file(solution.path)) {
    try {
      const Source source = read_solution(solution, draft.problem, draft.engine.languages());
      if (source.files.size() > 1) {  // it includes headers that stand beside it
        for (const auto& [name, content] : source.files) {
          draft.package.files[fs::path(to) / name] = {content};
        }
        return;
      }
    } catch (const UserError&) {
      // Another system may know its language, so it is copied as it is.
      draft.copy(solution.path, to, true);
      return;
    }
  }
  draft.copy(solution.path, to, true);
}

// Legacy and Polygon speak of the verdict of the whole, and leave the later tests open.
std::string rules_for(const Solution& solution, const std::string& name,
                      std::set<std::string>& folders) {
  std::string text;
  const bool is_open = !solution.must_pass() && !solution.overall.empty();
  const Verdicts required = is_open                     ? solution.overall
                            : solution.required.empty() ? Verdicts()
                                                        : solution.required.front();
  const auto is_standard = [](Verdict one) { return is_one_of(one, package_verdicts()); };
  const bool is_by_tag = solution.required.empty() && is_open;  // DOMjudge's, in the source
  if (solution.has_expectation && !solution.is_partial && !is_by_tag &&
      solution.category != "accepted" && std::ranges::all_of(required, is_standard) &&
      folders.insert(solution.category).second) {
    text = fmt::format("{}:\n  permitted: {}\n", yaml_text(fs::path(name).parent_path().native()),
                       yaml_list(codes_of(is_open ? package_verdicts() : solution.permitted)));
    if (!required.empty()) text += "  required: " + yaml_list(codes_of(required)) + '\n';
  }
  if (solution.is_model) text += yaml_text(name) + ":\n  model_solution: true\n";
  return text;
}

}  // namespace

void add_solutions(Draft& draft, const SuiteProgress& on_progress) {
  const Problem& problem = draft.problem;
  const bool keeps_format = problem.format == draft.package.format;
  if (draft.is_for(Target::kattis) && problem.grading == Grading::score_rules)
    sort_out_partial_solutions(draft, on_progress);
  const Reasons reasons = reasons_to_leave_out(draft, on_progress);
  std::string rules;
  std::set<std::string> folders;
  std::set<std::string> names;
  bool has_accepted = false;
  for (const Solution& solution : problem.solutions) {
    if (const auto reason = reasons.find(solution.name); reason != reasons.end()) {
      draft.note(solution.name, msg("left out: {}", reason->second));
      continue;
    }
    const std::string wanted = solution.category + '/' + solution.path.filename().native();
    std::string name = keeps_format ? wanted : portable_path(wanted);
    while (!names.insert(name).second) name.insert(name.find('/') + 1, "_");
    if (name != wanted || (draft.comes_from_icpc() && name != solution.name))
      draft.note(solution.name, msg("renamed to {}", name));
    add_files(draft, solution, "submissions/" + name);
    rules += rules_for(solution, name, folders);
    has_accepted |= solution.category == "accepted";
  }
  if (!has_accepted)
    draft.note("submissions", msg("none is accepted, and Kattis's tools require one"));

  const fs::path own_rules = problem.location.solutions / "submissions.yaml";
  if (keeps_format) {
    draft.copy(own_rules, "submissions/submissions.yaml");
  } else if (draft.is_legacy() && is_file(own_rules)) {
    draft.leave_out("submissions.yaml");
  } else if (!draft.is_legacy() && !rules.empty()) {
    draft.add("submissions/submissions.yaml", rules);
  }
}

}  // namespace judge::packaging
