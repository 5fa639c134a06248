#pragma once

#include "problem/problem.hpp"

namespace judge {

// Reads judge.yaml, which stands beside problem.yaml and holds what the package format has no key
// for. It may be absent. What is wrong with it goes into the problem's faults.
void read_judge_settings(Problem& problem);

}  // namespace judge
