#include "engine/suite/plan_settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr const char* kSettingsSignature = "# judge generate writes this from plan.yaml.\n";

// A list of JSON is one of YAML too.
std::string list_setting(std::string_view key, const std::vector<std::string>& words) {
  std::vector<std::string> quoted;
  quoted.reserve(words.size());
  for (const std::string& word : words) quoted.emplace_back(trim(Json(word).dump()));
  return fmt::format("{}: [{}]\n", key, join(quoted, ", "));
}

std::string settings_of(const PlannedArguments& arguments) {
  std::string text;
  if (arguments.of_validators)
    text += list_setting("input_validator_args", *arguments.of_validators);
  if (arguments.of_checker) text += list_setting("output_validator_args", *arguments.of_checker);
  return text;
}

std::string score_settings_of(const PlannedGroup& group) {
  if (!group.points) return {};
  using enum ScoreRule::Aggregation;
  return fmt::format("max_score: {}\nscore_aggregation: {}\n{}", *group.points,
                     group.aggregation == sum   ? "sum"
                     : group.aggregation == min ? "min"
                                                : "pass-fail",
                     group.includes.empty() ? "" : list_setting("require_pass", group.includes));
}

std::optional<std::int64_t> total_points(const Plan& plan) {
  std::optional<std::int64_t> total;
  for (const PlannedGroup& group : plan.groups) {
    if (group.points) total = total.value_or(0) + *group.points;
  }
  return total;
}

void take_arguments(TestGroup& group, const PlannedArguments& arguments) {
  if (arguments.of_validators) group.input_validator_args = {{"", *arguments.of_validators}};
  if (arguments.of_checker) group.output_validator_args = *arguments.of_checker;
}

}  // namespace

FileSet settings_files_of(const Plan& plan) {
  FileSet files;
  const auto add = [&](const std::string& folder, const std::string& text) {
    const auto is_inside = [&](const PlannedTest& test) {
      return test.name.starts_with(folder + '/');
    };
    if (text.empty() || std::ranges::none_of(plan.tests, is_inside)) return;
    files[folder + "/test_group.yaml"] = Blob(kSettingsSignature + text);
  };
  const std::string common = settings_of(plan.arguments);
  for (const char* folder : {"sample", "valid_output", "invalid_output"}) add(folder, common);
  const std::optional<std::int64_t> total = total_points(plan);
  add("secret",
      total ? fmt::format("max_score: {}\nscore_aggregation: sum\n{}", *total, common) : common);
  for (const PlannedGroup& group : plan.groups) {
    add(group.name, score_settings_of(group) + settings_of(group.arguments));
  }
  return files;
}

void take_plan_settings(Problem& problem, const Plan& plan) {
  if (plan.version < 2) return;
  for (TestGroup& top : problem.root_group.groups) {
    const fs::path file = problem.location.tests / top.name / "test_group.yaml";
    // What an earlier plan has written must not outlive it.
    if (try_read_file(file).value_or("").starts_with(kSettingsSignature)) {
      top.input_validator_args = problem.root_group.input_validator_args;
      top.output_validator_args = problem.root_group.output_validator_args;
    }
    take_arguments(top, plan.arguments);
  }
  TestGroup& secret = problem.root_group.groups.at(1);
  if (const std::optional<std::int64_t> total = total_points(plan)) {
    secret.score_rule = {.aggregation = ScoreRule::Aggregation::sum, .max_score = *total};
  }
  if (!plan.groups.empty()) secret.groups.clear();
  const TestGroup inherited = secret;
  for (const PlannedGroup& planned : plan.groups) {
    TestGroup& group = secret.groups.emplace_back(inherited);
    group.name = planned.name;
    take_arguments(group, planned.arguments);
    group.score_rule.reset();
    if (planned.points) {
      group.score_rule = {.aggregation = planned.aggregation,
                          .max_score = *planned.points,
                          .require_pass = planned.includes};
    }
  }
  for (TestCase& test : problem.tests) {
    TestCase fresh = problem.new_test(test.name);
    if (plan.arguments.of_validators)
      test.input_validator_args = std::move(fresh.input_validator_args);
    if (plan.arguments.of_checker)
      test.output_validator_args = std::move(fresh.output_validator_args);
  }
  problem.add_tests({});
}

std::string group_title_of(std::string_view group_name) {
  const std::string folder = fs::path(group_name).filename();
  const std::size_t end = folder.find_first_not_of("0123456789");
  const bool has_number = end > 0 && end < folder.size() - 1 && folder[end] == '-';
  return has_number ? folder.substr(end + 1) : folder;
}

}  // namespace judge
