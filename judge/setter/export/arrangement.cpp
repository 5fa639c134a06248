// Gives the tests and their groups a shape that the format can hold.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "setter/export/parts.hpp"

namespace judge::packaging {
namespace {

std::string numbered(std::size_t number, std::size_t count, const std::string& name) {
  return fmt::format("{:0{}}-{}", number, std::to_string(count).size(),
                     portable_path(replace_all(name.substr(name.find('/') + 1), "/", "-")));
}

// The format judges in the order of the names, where a plain folder puts 2 before 10.
void arrange_plain_tests(Draft& draft) {
  Problem& problem = draft.problem;
  if (problem.tests.back().is_sample()) {
    for (TestCase test : problem.samples()) {
      test.name = "secret/" + test.name.substr(test.name.find('/') + 1);
      problem.tests.push_back(test);
    }
    problem.root_group.end_test = problem.root_group.groups[1].end_test = problem.tests.size();
    draft.note("data/secret", msg("repeats the samples, since the format needs a secret test"));
  }
  for (const TestGroup& group : problem.root_group.groups) {
    const std::span<TestCase> tests = tests_of(problem, group);
    const auto is_fit = [](const TestCase& test) {
      return portable_path(test.name) == test.name && std::ranges::count(test.name, '/') == 1;
    };
    if (std::ranges::is_sorted(tests, {}, &TestCase::name) && std::ranges::all_of(tests, is_fit)) {
      continue;
    }
    for (std::size_t i = 0; i < tests.size(); ++i) {
      tests[i].name = group.name + '/' + numbered(i + 1, tests.size(), tests[i].name);
    }
    draft.note("data/" + group.name, msg("the tests are numbered, to keep their order"));
  }
}

// A sum group shares its points equally, so one of Polygon's is cut where the points change.
std::vector<TestGroup> evenly_scored_parts(const Problem& problem, const TestGroup& group) {
  if (group.score_rule.value_or(ScoreRule()).aggregation != ScoreRule::Aggregation::sum)
    return {group};
  std::vector<TestGroup> parts;
  for (std::size_t i = group.first_test; i < group.end_test; ++i) {
    const double points = problem.tests[i].scoring.accepted;
    if (parts.empty() || points != problem.tests[i - 1].scoring.accepted) {
      parts.emplace_back(group).first_test = i;
    }
    TestGroup& part = parts.back();
    part.end_test = i + 1;
    ScoreRule rule = group.score_rule.value_or(ScoreRule());
    rule.max_score = points * static_cast<double>(part.end_test - part.first_test);
    part.score_rule = rule;
  }
  return parts;
}

void give_groups_folders(Problem& problem) {
  std::vector<TestGroup> parts;
  for (const TestGroup& group : problem.secret_group().groups) {
    std::ranges::move(evenly_scored_parts(problem, group), std::back_inserter(parts));
  }
  std::map<std::string, Words> new_names;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    TestGroup& part = parts[i];
    ScoreRule rule = part.score_rule.value_or(ScoreRule());
    Words required;
    for (const std::string& name : rule.require_pass) {
      std::ranges::copy(new_names[name], std::back_inserter(required));
    }
    rule.require_pass = required;
    part.score_rule = rule;
    const std::string name = "secret/" + numbered(i + 1, parts.size(), part.name);
    new_names[part.name].push_back(name);
    part.name = name;
    for (TestCase& test : tests_of(problem, part)) {
      test.name = name / fs::path(test.name).filename();
      if (rule.aggregation == ScoreRule::Aggregation::pass_fail)
        std::erase(test.output_validator_args, "credit");
    }
  }
  problem.root_group.groups[1].groups = parts;
}

// Legacy has one set of arguments for a folder, and Polygon names each test's group in them.
void drop_group_arguments(Draft& draft) {
  bool dropped = false;
  for (TestCase& test : draft.problem.tests) {
    if (draft.problem.has_scores && !test.is_sample()) continue;
    Words& words = test.input_validator_args[""];
    const auto group = std::ranges::find(words, "--group");
    dropped |= group != words.end();
    words.erase(group, words.end());
  }
  if (dropped) draft.note("input_validators", msg("outside scored groups they get no --group"));
}

const TestGroup& group_named(const Problem& problem, const std::string& name) {
  const std::vector<TestGroup>& groups = problem.secret_group().groups;
  const auto found = std::ranges::find(groups, name, &TestGroup::name);
  return found == groups.end() ? problem.sample_group() : *found;
}

bool gives_partial_scores(const TestGroup& group) {
  return group.score_rule && group.score_rule->aggregation != ScoreRule::Aggregation::pass_fail;
}

// The tests of `group` once more, in that folder.
void repeat_tests(Problem& problem, const TestGroup& group, const std::string& folder,
                  std::vector<TestCase>& repeats) {
  for (TestCase test : tests_of(problem, group)) {
    test.name = folder + '/' + replace_all(test.name.substr(group.name.size() + 1), "/", "-");
    std::erase(test.output_validator_args, "credit");
    repeats.push_back(std::move(test));
  }
}

// Only a pass-fail group may be required. Any other gets such a twin, which is worth no points.
void add_twins_to_require(Draft& draft) {
  Problem& problem = draft.problem;
  std::vector<TestGroup>& groups = problem.root_group.groups[1].groups;
  std::set<std::string> partial;
  for (TestGroup& group : groups) {
    if (!group.score_rule) continue;
    for (std::string& name : group.score_rule->require_pass) {
      if (!gives_partial_scores(group_named(problem, name))) continue;
      partial.insert(name);
      name += "-passed";
    }
  }
  std::vector<TestCase> repeats;
  for (const std::string& name : partial) {
    const TestGroup original = group_named(problem, name);
    repeat_tests(problem, original, name + "-passed", repeats);
    groups.push_back({.name = name + "-passed",
                      .score_rule = ScoreRule{
                          .max_score = 0,
                          .require_pass = original.score_rule.value_or(ScoreRule()).require_pass}});
    draft.note("data/" + name + "-passed",
               msg("is added, since the format lets only a pass-fail group be required"));
  }
  std::ranges::sort(groups, {}, &TestGroup::name);
  if (!repeats.empty()) problem.add_tests(repeats);
}

// Legacy has no require_pass, but a pass-fail group may hold the other group's tests itself.
void hold_required_tests(Problem& problem) {
  std::vector<TestCase> repeats;
  std::map<std::string, std::set<std::string>> required;  // directly or not
  for (TestGroup& group : problem.root_group.groups[1].groups) {
    if (!group.score_rule) continue;
    std::set<std::string>& names = required[group.name];
    for (const std::string& name : group.score_rule->require_pass) {
      names.insert(name);
      names.insert(required[name].begin(), required[name].end());
    }
    if (gives_partial_scores(group)) continue;
    group.score_rule->require_pass.clear();
    for (const std::string& name : names) {
      const std::string folder = group.name + "/from-" + fs::path(name).filename().native();
      repeat_tests(problem, group_named(problem, name), folder, repeats);
    }
  }
  if (!repeats.empty()) problem.add_tests(repeats);
}

}  // namespace

void arrange_tests(Draft& draft) {
  Problem& problem = draft.problem;
  if (problem.format == Format::plain || problem.format == Format::library_checker)
    arrange_plain_tests(draft);
  if (problem.format == Format::plain && problem.has_scores) give_groups_folders(problem);
  if (problem.format == Format::polygon) {
    give_groups_folders(problem);
    if (draft.is_legacy()) drop_group_arguments(draft);
  }
  if (problem.grading != Grading::score_rules) return;
  if (!draft.is_legacy()) add_twins_to_require(draft);
  if (draft.is_for(Target::kattis)) hold_required_tests(problem);
}

}  // namespace judge::packaging
