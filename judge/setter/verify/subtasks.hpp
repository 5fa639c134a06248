// How a solution fares on each of a problem's groups.
#pragma once

#include <string>
#include <vector>

#include "engine/judging/solution_runs.hpp"

namespace judge {

struct SubtaskRun {
  const TestGroup* group = nullptr;
  const TestResult* first_failure = nullptr;
  const TestResult* slowest = nullptr;  // null when none of its tests ran
  bool is_whole = false;                // false when the solution was stopped before its end
  std::optional<double> score;

  bool is_passed() const { return is_whole && first_failure == nullptr; }
  // "AC 30", "WA 004-star" with the first failing test, or "-" when that is not known.
  std::string summary() const;
};

// None for a problem whose secret tests are in no groups.
std::vector<SubtaskRun> subtasks_of(const Problem& problem, const SolutionRun& run);

// "small (30)".
std::string heading_of(const TestGroup& group);

}  // namespace judge
