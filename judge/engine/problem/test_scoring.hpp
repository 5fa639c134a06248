#pragma once

#include "engine/problem/problem.hpp"

namespace judge {

// Works out each test's share from the rules of its groups.
void assign_test_scoring(Problem& problem);

// Those of its subgroups that are scored. With none, its tests are.
std::vector<const TestGroup*> scored_groups_of(const TestGroup& group);

}  // namespace judge
