#include "contestant/class/failure_groups.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/excerpt.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxGroupsShown = 10;
constexpr std::uint64_t kMaxGroupInputBytes = 16 * kKiB;

FailureGroup group_like(const ClassRow& row, const Problem& problem) {
  FailureGroup group{.smallest = &problem.tests.at(row.smallest_failure)};
  for (std::size_t i = 0; i < std::min(row.tests.size(), problem.tests.size()); ++i) {
    const Verdict verdict = row.tests[i].value_or(Verdict::accepted);
    if (verdict != Verdict::accepted) group.tests.push_back(problem.tests[i].name);
    if (i == row.smallest_failure) group.verdict = verdict;
  }
  return group;
}

}  // namespace

std::vector<FailureGroup> failure_groups(const std::vector<BatchEntry>& entries,
                                         const BatchReport& report) {
  std::map<std::pair<std::string, std::vector<std::optional<Verdict>>>, FailureGroup> alike;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const ClassRow& row = report.rows()[i];
    if (row.failed_test.empty() || row.verdict == Verdict::judge_error) continue;
    FailureGroup& group = alike[{row.problem, row.tests}];
    if (group.names.empty()) group = group_like(row, report.problems().at(row.problem)->problem());
    group.names.push_back(entries[i].name);
  }
  std::vector<FailureGroup> groups;
  for (auto& [key, group] : alike) {
    if (group.names.size() > 1) groups.push_back(std::move(group));
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [](const FailureGroup& one) { return one.names.size(); });
  return groups;
}

std::string format_failure_groups(const std::vector<FailureGroup>& groups, const Style& style) {
  std::string text;
  for (std::size_t i = 0; i < std::min(groups.size(), kMaxGroupsShown); ++i) {
    const FailureGroup& group = groups[i];
    const Message title = plural(group.tests.size(), "{1} students fail the same test",
                                 "{1} students fail the same {0} tests", group.names.size());
    text += '\n' + style.bold(style.translate(title)) + ": " +
            printable_line(join(group.names, ", "), 400) + "\n  ";
    text += style.say("The smallest is {}, with {}:", printable_line(group.smallest->name),
                      code_of(group.verdict));
    text += '\n' + format_excerpt(group.smallest->input, style, {.max_lines = 6});
  }
  if (groups.size() <= kMaxGroupsShown) return text;
  return text + '\n' + style.say("--json lists all {} groups.", groups.size()) + '\n';
}

Json failure_groups_json(const std::vector<FailureGroup>& groups) {
  Json::Array items;
  for (const FailureGroup& group : groups) {
    items.push_back(Json::object({{"names", group.names},
                                  {"tests", group.tests},
                                  {"smallest_test", group.smallest->name},
                                  {"verdict", code_of(group.verdict)},
                                  {"input", group.smallest->input.head(kMaxGroupInputBytes)}}));
  }
  return items;
}

}  // namespace judge
