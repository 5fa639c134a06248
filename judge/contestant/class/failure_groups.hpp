// The class at a glance: who fails the same tests in the same way.
#pragma once

#include "contestant/class/batch_report.hpp"

namespace judge {

struct FailureGroup {
  std::vector<std::string> names;
  std::vector<std::string> tests;
  const TestCase* smallest = nullptr;       // of the report's problems
  Verdict verdict = Verdict::wrong_answer;  // on that one
};

// Those of two or more students, the largest first.
std::vector<FailureGroup> failure_groups(const std::vector<BatchEntry>& entries,
                                         const BatchReport& report);
std::string format_failure_groups(const std::vector<FailureGroup>& groups, const Style& style);
Json failure_groups_json(const std::vector<FailureGroup>& groups);

}  // namespace judge
