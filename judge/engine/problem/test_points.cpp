#include "engine/problem/test_points.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/test_scoring.hpp"

namespace judge {
namespace {

constexpr double kMaxPoints = 1e6;

// As its file is named, without what judge has put in front.
std::string own_name_of(const TestCase& test) {
  return test.name.substr(test.name.find('/') + 1);
}

ScoreRule rule_in(const Yaml& value) {
  if (!value.is_map()) return {ScoreRule::Aggregation::sum, value.number(0, kMaxPoints)};
  value.allow_only({"points", "all_or_nothing"});
  const bool is_whole = value["all_or_nothing"] && value["all_or_nothing"].boolean();
  return {is_whole ? ScoreRule::Aggregation::pass_fail : ScoreRule::Aggregation::sum,
          value.required("points", "30").number(0, kMaxPoints)};
}

// The names under which a test may be listed, the narrowest first.
std::vector<std::string> keys_for(const TestCase& test, const fs::path& folder) {
  const fs::path file = test.input.path().lexically_relative(folder);
  return {own_name_of(test), file, fs::path(file).replace_extension(), file.parent_path()};
}

}  // namespace

void give_points(Problem& problem, const Yaml& points) {
  const std::vector<Yaml>& entries = points.entries();
  std::map<std::string, std::size_t> places;
  for (const Yaml& entry : entries) {
    const std::string& key = entry.key();
    places.emplace(key.substr(0, key.find_last_not_of('/') + 1), &entry - entries.data());
  }
  std::vector<std::vector<TestCase>> members(entries.size());
  std::vector<std::string> names;
  for (const TestCase& test : problem.tests) {
    names.push_back(own_name_of(test));
    const std::vector<std::string> keys = keys_for(test, problem.location.description);
    const auto key =
        std::ranges::find_if(keys, [&](const auto& one) { return places.contains(one); });
    if (key != keys.end()) {
      // Samples are never scored, so one with points also stands among the secret tests.
      members[places.at(*key)].emplace_back(test).name = "secret/" + names.back();
    } else if (!test.is_sample()) {
      points.fail(msg("gives the test {} no points", printable_line(names.back())),
                  msg("list it or its folder, with 0 if it counts for nothing"));
    }
  }
  problem.set_tests(problem.samples());
  TestGroup& secret = problem.root_group.groups.at(1);
  double total = 0;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (members[i].empty()) {
      entries[i].fail(
          msg("there is no test or folder of tests called {}", printable_line(entries[i].key())),
          suggest(entries[i].key(), names));
    }
    const ScoreRule rule = rule_in(entries[i]);
    total += rule.max_score.value_or(0);
    secret.groups.push_back({.name = "secret/" + replace_all(entries[i].key(), "/", "-"),
                             .first_test = problem.tests.size(),
                             .end_test = problem.tests.size() + members[i].size(),
                             .score_rule = rule});
    problem.tests.insert(problem.tests.end(), members[i].begin(), members[i].end());
  }
  if (total <= 0) points.fail(msg("adds up to 0"), msg("give some test points, or leave this out"));
  secret.end_test = problem.root_group.end_test = problem.tests.size();
  secret.score_rule = {ScoreRule::Aggregation::sum, total};
  problem.has_scores = true;
  problem.grading = Grading::score_rules;
  assign_test_scoring(problem);
}

}  // namespace judge
