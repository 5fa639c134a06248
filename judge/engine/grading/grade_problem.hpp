#pragma once

#include "engine/grading/grader.hpp"

namespace judge {

// Grades on all of a problem's tests. Where it has rules of its own, a failure passes over only
// the tests that can no longer matter, unless `options` has no stop_after.
Grade grade_problem(Engine& engine, Grader& grader, const Problem& problem,
                    const GradeOptions& options);

// Sets the scorecard, if the problem has such rules. Throws ToolFailure for a fault of those.
void add_scorecard(Engine& engine, const Problem& problem, Grade& grade);

}  // namespace judge
