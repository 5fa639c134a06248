// stress --keep: a counterexample becomes a test of the user's own.
#pragma once

#include "engine/problem/problem.hpp"

namespace judge {

// Throws UserError unless tests can be kept with the problem, which may be null.
void require_room_for_tests(const Problem* problem);

// Returns the input's file, which is an earlier one if that has the same input.
fs::path keep_test(const Problem& problem, const TestCase& test);

}  // namespace judge
