// The settings of groups and tests. Drafts of 2025-09 kept the legacy file and its keys, so both
// sets are understood wherever they stand.

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/icpc.hpp"

namespace judge::icpc {
namespace {

using Aggregation = ScoreRule::Aggregation;
constexpr double kHugeScore = 1e300;

constexpr const char* kTestKeys =
    "args input_validator_args output_validator_args input_visualizer_args output_visualizer_args "
    "full_feedback hint description ";
constexpr const char* kGroupKeys =
    "max_score score_aggregation require_pass static_validation_score static_validator_args "
    "on_reject grading grader_flags accept_score reject_score range input_validator_flags "
    "output_validator_flags scoring";

std::string choice_in(const Yaml& value, const std::vector<std::string>& choices) {
  std::string word = to_lower(trim(value.text()));
  if (is_one_of(word, choices)) return word;
  value.fail(msg("{} cannot be \"{}\"", value.key(), printable_line(word)), suggest(word, choices));
}

void check_keys(const Yaml& yaml, const std::string& keys, Problem& problem) {
  for (const UserError& error : yaml.unknown_keys(split_words(keys))) {
    problem.faults.push_back({error, true});
  }
}

InputValidatorArgs input_validator_args_in(const Yaml& args) {
  if (!args.is_map()) return {{"", args.words()}};
  if (args["flags"]) return {{fs::path(args["name"].text_or("")).stem(), args["flags"].words()}};
  InputValidatorArgs by_name;
  for (const Yaml& one : args.entries()) by_name[fs::path(one.key()).stem()] = one.words();
  return by_name;
}

void check_validator_names(const Yaml& place, const InputValidatorArgs& args, Problem& problem) {
  std::vector<std::string> names;
  names.reserve(problem.input_validators.size());
  for (const PackageProgram& validator : problem.input_validators)
    names.push_back(validator.path.stem());
  for (const auto& [name, words] : args) {
    if (name.empty() || names.empty() || is_one_of(name, names)) continue;
    problem.add_warning(
        {place.where(),
         msg("there is no input validator \"{}\" to take these arguments", printable_line(name)),
         suggest(name, names)});
  }
}

// `settings` is a TestGroup or a TestCase.
void read_arguments(const Yaml& yaml, Problem& problem, auto& settings) {
  if (yaml["full_feedback"]) settings.full_feedback = yaml["full_feedback"].boolean();
  if (yaml["args"]) settings.arguments = yaml["args"].words();
  if (const Yaml& args = yaml["output_validator_args"])
    settings.output_validator_args = args.words();
  for (const char* key : {"input_validator_args", "input_validator_flags"}) {
    if (!yaml[key]) continue;
    settings.input_validator_args = input_validator_args_in(yaml[key]);
    check_validator_names(yaml[key], settings.input_validator_args, problem);
  }
}

void read_range(const Yaml& range, GraderRule& rule) {
  const auto bound = [&](const std::string& word) {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    if (is_one_of(word, {"inf", "+inf", "-inf"})) return word == "-inf" ? -kInfinity : kInfinity;
    if (const std::optional<double> number = parse_number(word)) return *number;
    range.fail(msg("range holds something that is no number"), msg("write it as range: 0 100"));
  };
  const std::vector<std::string> words = range.words();
  if (words.size() != 2)
    range.fail(msg("range needs two numbers"), msg("write it as range: 0 100"));
  rule.lowest = bound(words[0]);
  rule.highest = bound(words[1]);
  if (rule.lowest > rule.highest)
    range.fail(msg("range ends below its start"), msg("write it as range: 0 100"));
}

void read_grader_rule(const Yaml& yaml, Problem& problem, GraderRule& rule) {
  const auto sets = [&](const char* key) {
    if (yaml[key]) problem.grading = Grading::grader_rules;
    return static_cast<bool>(yaml[key]);
  };
  if (sets("on_reject"))
    rule.stops_at_rejection = choice_in(yaml["on_reject"], {"break", "continue"}) == "break";
  if (sets("grading"))
    rule.is_custom = choice_in(yaml["grading"], {"default", "custom"}) == "custom";
  if (sets("grader_flags")) rule.flags = yaml["grader_flags"].words();
  if (sets("accept_score"))
    rule.accept_score = yaml["accept_score"].number(-kHugeScore, kHugeScore);
  if (sets("reject_score"))
    rule.reject_score = yaml["reject_score"].number(-kHugeScore, kHugeScore);
  if (sets("range")) read_range(yaml["range"], rule);

  for (const char* key : {"accept_score", "reject_score", "range"}) {
    if (!yaml[key] || problem.has_scores) continue;
    problem.add_warning({yaml[key].where(), msg("{} applies to a scoring problem alone", key),
                         msg("remove it, or give the problem type: scoring")});
  }
  if (!rule.is_custom && is_one_of("no_errors", rule.flags)) {
    std::ranges::replace(rule.flags, std::string("no_errors"), std::string("worst_error"));
    problem.add_warning({yaml["grader_flags"].where(),
                         msg("no_errors is an old name of worst_error"), msg("write worst_error")});
  }
  if (rule.is_custom && !problem.grader && yaml["grading"]) {
    yaml["grading"].fail(msg("grading is custom, but graders/ holds no program"),
                         msg("add the grader"));
  }
  const std::vector<std::string> known = split_words(
      "worst_error first_error always_accept sum avg min max accept_if_any_accepted ignore_sample");
  for (const std::string& flag : yaml["grader_flags"].words()) {
    if (rule.is_custom || is_one_of(flag, known) || flag == "no_errors") continue;
    yaml["grader_flags"].fail(msg("unknown grader flag \"{}\"", printable_line(flag)),
                              suggest(flag, known));
  }
}

void read_score_rule(const Yaml& yaml, Problem& problem, TestGroup& group) {
  const Yaml& draft = yaml["scoring"];
  check_keys(draft, "score max_score aggregation require_pass", problem);
  const auto value = [&](const char* key, const char* draft_key) -> const Yaml& {
    const Yaml& found = yaml[key] ? yaml[key] : draft[draft_key];
    if (found && (!group.score_rule || !problem.has_scores)) {
      found.fail(
          msg("{} applies to secret and its groups, in a scoring problem alone", found.key()),
          msg("remove it, or give the problem type: scoring"));
    }
    return found;
  };
  const Yaml& max_score = value("max_score", "max_score");
  const Yaml& aggregation = value("score_aggregation", "aggregation");
  const Yaml& prerequisites = value("require_pass", "require_pass");
  if (!group.score_rule) return;
  ScoreRule& rule = *group.score_rule;
  if (max_score) {
    rule.max_score = max_score.text() == "unbounded"
                         ? std::nullopt
                         : std::optional(max_score.number(0, kHugeScore));
    if (rule.max_score && *rule.max_score != std::floor(*rule.max_score)) {
      problem.add_warning({max_score.where(),
                           msg("the format takes only a whole number as max_score"),
                           msg("scale the problem's points")});
    }
  }
  if (aggregation) {
    const std::string word = choice_in(aggregation, {"pass-fail", "sum", "min"});
    rule.aggregation = word == "sum"   ? Aggregation::sum
                       : word == "min" ? Aggregation::min
                                       : Aggregation::pass_fail;
  }
  if (draft["score"]) rule.points_per_test = draft["score"].number(0, kHugeScore);
  rule.require_pass = prerequisites.texts();
}

}  // namespace

void read_group_settings(const Yaml& yaml, const Metadata& metadata, Problem& problem,
                         TestGroup& group) {
  check_keys(yaml, std::string(kTestKeys) + kGroupKeys, problem);
  read_arguments(yaml, problem, group);
  for (const char* key : {"hint", "description"}) {
    if (!yaml[key]) continue;
    problem.add_warning({yaml[key].where(), msg("{} applies to a single test alone", key),
                         msg("move it to that test's NAME.yaml")});
  }
  if (const Yaml& flags = yaml["output_validator_flags"]) {
    group.output_validator_args = metadata.validator_flags;
    std::ranges::move((flags.is_map() ? flags["flags"] : flags).words(),
                      std::back_inserter(group.output_validator_args));
    settle_tolerances(flags, problem, metadata, group.output_validator_args);
    if (flags.is_map() && metadata.checking.checkers.size() > 1) {
      flags.fail(msg("flags for one of several output validators are not supported"),
                 msg("join them into one program"));
    }
  }
  read_grader_rule(yaml, problem, group.grader);
  read_score_rule(yaml, problem, group);
  if (const Yaml& score = yaml["static_validation_score"]) {
    score.fail(msg("static validation is not supported, so no score would be right"),
               msg("remove the key"));
  }
  if (const Yaml& args = yaml["static_validator_args"]) {
    problem.add_error({args.where(), msg("static_validator_args needs static_validation_score"),
                       msg("remove the key")});
  }
}

void read_test_settings(const Yaml& yaml, Problem& problem, TestCase& test) {
  check_keys(yaml, kTestKeys, problem);
  read_arguments(yaml, problem, test);
  if (yaml["hint"]) problem.displays[test.name].hint = yaml["hint"].text();
}

void apply_old_grading(const Metadata& metadata, GraderRule& rule) {
  const Yaml& old = metadata.old_grading;
  if (old["accept_score"]) rule.accept_score = old["accept_score"].number(-kHugeScore, kHugeScore);
  if (old["reject_score"]) rule.reject_score = old["reject_score"].number(-kHugeScore, kHugeScore);
  if (old["range"]) read_range(old["range"], rule);
  if (!old["on_reject"]) return;
  const std::string word = choice_in(old["on_reject"], {"first_error", "worst_error", "grade"});
  if (word != "worst_error") rule.stops_at_rejection = word == "first_error";
}

void settle_tolerances(const Yaml& place, Problem& problem, const Metadata& metadata,
                       std::vector<std::string>& flags) {
  if (!metadata.checking.is_default()) return;
  std::vector<std::string> settled;
  std::map<std::string, std::string> tolerances;
  bool is_repeated = false;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    bool is_tolerance = false;
    for (const char* kind : {"float_absolute_tolerance", "float_relative_tolerance"}) {
      if (i + 1 == flags.size() || (flags[i] != kind && flags[i] != "float_tolerance")) continue;
      is_repeated |= !tolerances.insert_or_assign(kind, flags[i + 1]).second;
      is_tolerance = true;
    }
    if (is_tolerance) {
      ++i;
    } else {
      settled.push_back(flags[i]);
    }
  }
  if (!is_repeated) return;
  for (const auto& [kind, value] : tolerances) settled.insert(settled.end(), {kind, value});
  flags = settled;
  problem.add_warning(
      {place.where(),
       msg("sets a tolerance that is already set; as in problemtools, the last counts"),
       msg("give each tolerance once; float_tolerance sets both")});
}

}  // namespace judge::icpc
