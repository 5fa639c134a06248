// The settings of groups and tests. Drafts of 2025-09 kept the legacy file and its keys, so both
// sets are understood wherever they stand.

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/test_scoring.hpp"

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

// `settings` is a TestGroup or a TestCase.
void read_arguments(const Yaml& yaml, auto& settings) {
  if (yaml["args"]) settings.arguments = yaml["args"].words();
  if (const Yaml& args = yaml["output_validator_args"])
    settings.output_validator_args = args.words();
  for (const char* key : {"input_validator_args", "input_validator_flags"}) {
    if (yaml[key]) settings.input_validator_args = input_validator_args_in(yaml[key]);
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

  if (rule.is_custom && !problem.grader && yaml["grading"]) {
    yaml["grading"].fail(msg("grading is custom, but graders/ holds no program"),
                         msg("add the grader"));
  }
  const std::vector<std::string> known = split_words(
      "worst_error first_error always_accept sum avg min max accept_if_any_accepted ignore_sample");
  for (const std::string& flag : yaml["grader_flags"].words()) {
    if (rule.is_custom || is_one_of(flag, known)) continue;
    yaml["grader_flags"].fail(msg("unknown grader flag \"{}\"", printable_line(flag)),
                              suggest(flag, known));
  }
}

void read_score_rule(const Yaml& yaml, const Problem& problem, TestGroup& group) {
  const Yaml& draft = yaml["scoring"];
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
  read_arguments(yaml, group);
  if (const Yaml& flags = yaml["output_validator_flags"]) {
    group.output_validator_args = metadata.validator_flags;
    std::ranges::move((flags.is_map() ? flags["flags"] : flags).words(),
                      std::back_inserter(group.output_validator_args));
  }
  read_grader_rule(yaml, problem, group.grader);
  read_score_rule(yaml, problem, group);
  if (const Yaml& score = yaml["static_validation_score"]) {
    score.fail(msg("static validation is not supported, so no score would be right"),
               msg("remove the key"));
  }
}

void read_test_settings(const Yaml& yaml, Problem& problem, TestCase& test) {
  check_keys(yaml, kTestKeys, problem);
  read_arguments(yaml, test);
}

void check_score_rules(Problem& problem) {
  if (problem.grading != Grading::score_rules) return;
  const TestGroup& secret = problem.secret_group();
  const auto spoil = [&](const TestGroup& group, const Message& cause, const Message& fix) {
    problem.faults.push_back(
        {{display_path(problem.location.tests / group.name), cause, fix}, true, Check::tests});
  };
  std::vector<const TestGroup*> groups = scored_groups_of(secret);
  std::size_t grouped = 0;
  for (const TestGroup* group : groups) grouped += group->end_test - group->first_test;
  if (!groups.empty() && grouped < secret.end_test - secret.first_test) {
    spoil(secret, msg("holds tests outside its groups"),
          msg("put each in a folder that has a test_group.yaml"));
  }
  const bool has_no_tests_yet = secret.first_test == secret.end_test;
  std::vector<std::string> earlier = {"sample"};
  groups.insert(groups.begin(), &secret);
  for (const TestGroup* group : groups) {
    const ScoreRule rule = group->score_rule.value_or(ScoreRule());
    if (group->first_test == group->end_test && !has_no_tests_yet) {
      spoil(*group, msg("is a group with no tests"), msg("add some, or remove it"));
    }
    if (rule.aggregation == Aggregation::pass_fail && !rule.max_score) {
      spoil(*group, msg("is a pass-fail group with no max_score"),
            msg("give one in test_group.yaml"));
    }
    for (const std::string& name : rule.require_pass) {
      if (is_one_of(name, earlier)) continue;
      spoil(*group, msg("requires \"{}\", which is no earlier group", printable_line(name)),
            suggest(name, earlier));
    }
    if (group != &secret) earlier.push_back(group->name);
  }
}

}  // namespace judge::icpc
