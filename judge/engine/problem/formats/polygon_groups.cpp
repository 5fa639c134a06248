#include "engine/problem/formats/polygon_groups.hpp"

#include <algorithm>
#include <deque>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

using Members = std::map<std::string, std::vector<const PolygonTest*>>;

TestGroup next_group(const std::string& name, const Problem& problem) {
  return {.name = name, .first_test = problem.tests.size(), .end_test = problem.tests.size()};
}

void add_polygon_test(const PolygonTest& one, TestGroup& group, Problem& problem) {
  TestCase& test = problem.tests.emplace_back(one.test);
  test.name = group.name + "/" + test.name;
  if (problem.has_scores && !test.is_sample()) {
    test.scoring = {.given = TestScoring::Given::allowed, .accepted = one.points};
    if (one.points > 0) test.scoring.max_score = one.points;
  }
  if (one.missing) problem.missing_tests.push_back({test.name, one.missing->command});
  group.end_test = problem.tests.size();
}

TestGroup scored_group(const std::string& name, const Members& members, const PolygonGroup& rules,
                       Problem& problem) {
  TestGroup group = next_group(polygon_folder_of(name), problem);
  double points = 0;
  for (const PolygonTest* member : members.at(name)) {
    add_polygon_test(*member, group, problem);
    points += member->points;
  }
  ScoreRule rule{
      rules.is_all_or_nothing ? ScoreRule::Aggregation::pass_fail : ScoreRule::Aggregation::sum,
      points > 0 ? points : rules.points};
  for (const std::string& other : rules.dependencies) {
    if (members.contains(other)) rule.require_pass.push_back(polygon_folder_of(other));
  }
  group.score_rule = rule;
  return group;
}

// In the order of their first tests, but each after those that it depends on.
std::vector<std::string> judging_order(const std::vector<std::string>& names,
                                       const Members& members,
                                       const std::map<std::string, PolygonGroup>& groups,
                                       const std::string& where) {
  const auto fail = [&](const Message& cause) {
    throw UserError(where, cause, msg("correct the groups' dependencies in Polygon"));
  };
  std::map<std::string, std::size_t> awaited;
  std::map<std::string, std::vector<std::string>> dependents;
  for (const auto& [name, group] : groups) {
    for (const std::string& other : group.dependencies) {
      if (!members.contains(other) && !groups.contains(other)) {
        fail(msg("the group {} depends on {}, which is no group", printable_line(name),
                 printable_line(other)));
      }
      if (!members.contains(name) || !members.contains(other)) continue;
      ++awaited[name];
      dependents[other].push_back(name);
    }
  }
  std::vector<std::string> order;
  std::map<std::string, bool> is_due;
  for (const std::string& name : names) {
    is_due[name] = true;
    if (awaited[name] > 0) continue;
    for (std::deque<std::string> ready = {name}; !ready.empty(); ready.pop_front()) {
      order.push_back(ready.front());
      for (const std::string& next : dependents[ready.front()]) {
        if (--awaited[next] == 0 && is_due[next]) ready.push_back(next);
      }
    }
  }
  if (order.size() < names.size()) fail(msg("its groups depend on each other in a circle"));
  return order;
}

}  // namespace

std::string polygon_folder_of(const std::string& group) {
  return "secret/" + (group.empty() ? "rest" : replace_all(group, "/", "-"));
}

// In a scoring problem a sample also counts in its group, so it stands in both.
void arrange_polygon_tests(const std::vector<PolygonTest>& tests,
                           const std::map<std::string, PolygonGroup>& groups,
                           const std::string& where, Problem& problem) {
  problem.has_scores =
      std::ranges::any_of(tests, [](const auto& one) { return one.points > 0; }) ||
      std::ranges::any_of(groups, [](const auto& one) { return one.second.points > 0; });
  TestGroup sample = next_group("sample", problem);
  for (const PolygonTest& one : tests) {
    if (one.is_sample) add_polygon_test(one, sample, problem);
  }
  TestGroup secret = next_group("secret", problem);
  std::vector<std::string> names;
  Members members;
  for (const PolygonTest& one : tests) {
    if (!problem.has_scores && !one.is_sample) add_polygon_test(one, secret, problem);
    if (members[one.group].empty()) names.push_back(one.group);
    members[one.group].push_back(&one);
  }
  if (problem.has_scores) {
    problem.grading = Grading::score_rules;
    double total = 0;
    for (const std::string& name : judging_order(names, members, groups, where)) {
      const auto rules = groups.find(name);
      secret.groups.push_back(scored_group(
          name, members, rules == groups.end() ? PolygonGroup() : rules->second, problem));
      total += secret.groups.back().score_rule.value_or(ScoreRule()).max_score.value_or(0);
    }
    secret.end_test = problem.tests.size();
    secret.score_rule = {ScoreRule::Aggregation::sum, total};
  }
  problem.root_group = {.end_test = problem.tests.size(), .groups = {sample, secret}};
}

}  // namespace judge
