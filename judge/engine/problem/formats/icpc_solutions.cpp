#include <fnmatch.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/yaml.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/toolchain/source.hpp"

namespace judge::icpc {
namespace {

struct Expectation {
  Verdicts permitted, required;
  std::string time_role = "true";  // the value of use_for_time_limit
};

std::optional<Expectation> standard_expectation(const std::string& category) {
  if (category == "accepted") return {{{Verdict::accepted}, {}}};
  if (category == "wrong_answer")
    return {{{Verdict::accepted, Verdict::wrong_answer}, {Verdict::wrong_answer}}};
  if (category == "time_limit_exceeded")
    return {{{Verdict::accepted, Verdict::time_limit_exceeded}, {Verdict::time_limit_exceeded}}};
  if (category == "run_time_error")
    return {{{Verdict::accepted, Verdict::run_time_error}, {Verdict::run_time_error}}};
  if (category == "rejected")
    return {{package_verdicts(),
             {Verdict::wrong_answer, Verdict::time_limit_exceeded, Verdict::run_time_error}}};
  if (category == "brute_force")
    return {{{Verdict::accepted, Verdict::time_limit_exceeded, Verdict::run_time_error},
             {Verdict::time_limit_exceeded, Verdict::run_time_error}}};
  return std::nullopt;
}

Verdicts read_verdicts(const Yaml& list, const Verdicts& fallback) {
  if (!list) return fallback;
  const std::vector<std::string> known = codes_of(package_verdicts());
  Verdicts verdicts;
  for (const std::string& code : list.words()) {
    const std::optional<Verdict> verdict = verdict_with_code(code);
    if (!verdict || !is_one_of(code, known)) {
      list.fail(msg("unknown verdict \"{}\"", printable_line(code)), suggest(code, known));
    }
    verdicts.push_back(*verdict);
  }
  return verdicts;
}

void constrain(Solution& solution, const Expectation& expectation) {
  std::erase_if(solution.permitted,
                [&](Verdict v) { return !is_one_of(v, expectation.permitted); });
  if (!expectation.required.empty()) solution.required.push_back(expectation.required);
}

std::optional<std::pair<double, double>> read_score(const Yaml& score) {
  constexpr double kHuge = 1e300;
  if (!score) return std::nullopt;
  if (!score.is_list()) return std::pair(score.number(-kHuge, kHuge), score.number(-kHuge, kHuge));
  const std::vector<Yaml>& ends = score.items();
  if (ends.size() != 2)
    score.fail(msg("score needs one number, or two"), msg("write it as [50, 70]"));
  return std::pair(ends[0].number(-kHuge, kHuge), ends[1].number(-kHuge, kHuge));
}

std::vector<std::string> rule_keys() {
  return split_words(
      "permitted required score message use_for_time_limit language entrypoint authors "
      "model_solution");
}

// Any other key is a glob over the tests.
bool is_part_rule(const Yaml& entry) {
  return entry.is_map() && !is_one_of(entry.key(), rule_keys());
}

// The value of use_for_time_limit.
std::string time_role_in(const Yaml& use) {
  std::string role = to_lower(use.text_or("true"));
  if (!use || is_one_of(role, {"lower", "upper"})) return role;
  return use.boolean() ? "true" : "false";
}

void add_part_rules(const Yaml& rule, Solution& solution) {
  if (rule["score"] || rule["message"]) {
    solution.part_rules.push_back(
        {"", package_verdicts(), {}, read_score(rule["score"]), rule["message"].text_or("")});
    solution.has_expectation = true;
  }
  for (const Yaml& part : rule.entries()) {
    if (!is_part_rule(part)) continue;
    part.allow_only({"permitted", "required", "score", "message", "use_for_time_limit"});
    PartRule added{part.key(), read_verdicts(part["permitted"], package_verdicts()),
                   read_verdicts(part["required"], {}), read_score(part["score"]),
                   part["message"].text_or("")};
    const Yaml& use = part["use_for_time_limit"];
    const std::string role = time_role_in(use);
    const bool by_verdicts =
        role == "true" && (use || time_role_in(rule["use_for_time_limit"]) != "false");
    added.must_be_fast = role == "lower" ||
                         (by_verdicts && !is_one_of(Verdict::time_limit_exceeded, added.permitted));
    added.must_be_slow = role == "upper" ||
                         (by_verdicts && added.required == Verdicts{Verdict::time_limit_exceeded});
    solution.part_rules.push_back(std::move(added));
    solution.has_expectation = true;
  }
}

// `usual` is what the solution's folder expects, which a rule named for that folder replaces.
void apply_rule(const Yaml& rule, Solution& solution, Expectation& usual) {
  if (rule.key() == solution.category) {
    usual.permitted = read_verdicts(rule["permitted"], usual.permitted);
    usual.required = read_verdicts(rule["required"], usual.required);
  } else {
    constrain(solution, {read_verdicts(rule["permitted"], package_verdicts()),
                         read_verdicts(rule["required"], {})});
  }
  solution.has_expectation |= rule["permitted"] || rule["required"];
  add_part_rules(rule, solution);
  solution.entry_point = rule["entrypoint"].text_or(solution.entry_point);
  solution.language = rule["language"].text_or(solution.language);
  if (rule["model_solution"]) solution.is_model = rule["model_solution"].boolean();
  if (const Yaml& use = rule["use_for_time_limit"]) usual.time_role = time_role_in(use);
}

void assign_time_role(Solution& solution, const std::string& role) {
  const bool by_verdicts = role == "true";
  solution.must_be_fast =
      role == "lower" ||
      (by_verdicts && !is_one_of(Verdict::time_limit_exceeded, solution.permitted));
  solution.must_be_slow =
      role == "upper" ||
      (by_verdicts &&
       std::ranges::count(solution.required, Verdicts{Verdict::time_limit_exceeded}) > 0);
}

void apply_rules(const fs::path& file, Problem& problem, std::vector<Expectation>& usual) {
  const Yaml rules = load_yaml(file, problem, problem.checking->constants);
  for (const Yaml& rule : rules.entries()) {
    try {
      std::vector<std::string> known = rule_keys();
      for (const Yaml& entry : rule.entries()) {
        if (is_part_rule(entry)) known.push_back(entry.key());
      }
      for (const UserError& error : rule.unknown_keys(known)) problem.faults.push_back({error});
      bool matched = standard_expectation(rule.key()).has_value();
      for (std::size_t i = 0; i < problem.solutions.size(); ++i) {
        if (!glob_matches(rule.key(), problem.solutions[i].name)) continue;
        matched = true;
        apply_rule(rule, problem.solutions[i], usual[i]);
      }
      if (!matched) {
        problem.faults.push_back(
            {.error = {rule.where(), msg("\"{}\" matches no solution", printable_line(rule.key())),
                       msg("name one with its folder, as in accepted/main.cpp")},
             .is_warning = !rule["model_solution"]});
      }
    } catch (const UserError& error) {
      problem.faults.push_back({error});
    }
  }
}

// A legacy package speaks of the verdict of the whole, and bounds its time limit by `accepted`
// alone.
void apply_legacy_rules(Solution& solution) {
  const std::string& category = solution.category;
  if (category == "time_limit_exceeded")
    solution.permitted = {Verdict::accepted, Verdict::wrong_answer, Verdict::time_limit_exceeded};
  if (category == "run_time_error") solution.permitted = package_verdicts();
  if (const auto verdict = domjudge_verdict(category)) solution.overall = {*verdict};
  solution.must_be_fast = category == "accepted";
}

// DOMjudge reads its tag everywhere but in the four standard folders.
void apply_domjudge_tag(Solution& solution, Problem& problem) {
  if (solution.has_expectation) return;
  const std::vector<fs::path> files =
      is_folder(solution.path) ? list_folder(solution.path) : std::vector{solution.path};
  for (const fs::path& file : files) {
    if (!is_file(file)) continue;
    // A larger file is data, or is refused when the solution is read.
    const DomjudgeTag tag = domjudge_tag_in(read_file(file, kMaxSourceBytes));
    if (!tag.verdicts.empty()) solution.overall = tag.verdicts;
    if (tag.score && problem.has_scores)
      solution.part_rules.push_back(
          {"", package_verdicts(), {}, std::pair(*tag.score, *tag.score)});
    for (const std::string& word : tag.unknown_words) {
      problem.add_warning({display_path(file), msg("unknown verdict \"{}\"", printable_line(word)),
                           suggest(word, {"correct", "wrong-answer", "timelimit", "run-error"})});
    }
  }
  solution.has_expectation = !solution.overall.empty() || !solution.part_rules.empty();
}

bool matches_after_braces(const std::string& pattern, const std::string& path, int& budget) {
  if (--budget < 0) return false;
  const std::size_t close = pattern.find('}');
  const std::size_t open = pattern.rfind('{', close);
  if (close == std::string::npos || open == std::string::npos) {
    return ::fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  }
  return std::ranges::any_of(
      split(pattern.substr(open + 1, close - open - 1), ','), [&](const std::string& choice) {
        return matches_after_braces(pattern.substr(0, open) + choice + pattern.substr(close + 1),
                                    path, budget);
      });
}

}  // namespace

bool glob_matches(std::string_view pattern, std::string_view path) {
  int budget = 2000;  // each pair of braces multiplies the patterns to try
  if (pattern.ends_with('/')) pattern.remove_suffix(1);
  return matches_after_braces(std::string(pattern), std::string(path), budget);
}

void read_solutions(Problem& problem) {
  std::vector<Expectation> usual;
  for (const fs::path& folder : list_part(problem.location.solutions, problem)) {
    const std::string category = folder.filename();
    for (const fs::path& path : list_part(folder, problem)) {
      const std::string extension = to_lower(path.extension().native());
      if (is_one_of(extension, {".h", ".hpp", ".md", ".txt"}) || path.native().ends_with('~') ||
          path.filename() == "__pycache__") {
        continue;
      }
      problem.solutions.push_back({.name = folder.filename() / path.filename(),
                                   .category = category,
                                   .path = path,
                                   .language = old_language_of(path, problem),
                                   .permitted = package_verdicts(),
                                   .has_expectation = standard_expectation(category).has_value()});
      usual.push_back(standard_expectation(category).value_or(Expectation{package_verdicts(), {}}));
    }
  }
  const std::size_t earlier_faults = problem.faults.size();
  if (const fs::path file = problem.location.solutions / "submissions.yaml"; is_file(file)) {
    try {
      apply_rules(file, problem, usual);
    } catch (const UserError& error) {
      problem.faults.push_back({error});
    }
  }
  // Any of them may have been meant to choose the model solution.
  for (std::size_t i = earlier_faults; i < problem.faults.size(); ++i) {
    problem.faults[i].spoils_answers = !problem.faults[i].is_warning;
  }
  for (std::size_t i = 0; i < usual.size(); ++i) {
    constrain(problem.solutions[i], usual[i]);
    Solution& solution = problem.solutions[i];
    assign_time_role(solution, usual[i].time_role);
    if (problem.format == Format::legacy) apply_legacy_rules(solution);
    if (problem.has_scores && solution.category == "partially_accepted" &&
        !solution.has_expectation) {
      solution.is_partial = solution.has_expectation = true;
    }
    apply_domjudge_tag(solution, problem);
    if (solution.permitted.empty()) {
      problem.add_error({display_path(solution.path), msg("has rules that leave it no verdict"),
                         msg("correct that in submissions.yaml")},
                        Check::solutions);
    }
  }
}

}  // namespace judge::icpc
