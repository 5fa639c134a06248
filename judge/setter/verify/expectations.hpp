#pragma once

#include <vector>

#include "engine/judging/solution_runs.hpp"

namespace judge {

// How a solution's results depart from what its package expects. `doubted` marks the tests whose
// answers seem wrong.
struct Departures {
  std::vector<Error> errors;
  // It breaks the rules for each test, but the verdict of the whole is the expected one, and that
  // is all that its format's own tools look at.
  std::vector<Error> warnings;
};

Departures departures_of(const Problem& problem, const SolutionRun& run,
                         const std::vector<bool>& doubted);

}  // namespace judge
