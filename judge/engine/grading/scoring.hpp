#pragma once

#include <span>

#include "engine/grading/grader.hpp"

namespace judge {

// The verdict and the score of the whole, by the problem's rules. A test with no result counts as
// failed. Throws ToolFailure for a grader that fails, or a score outside its group's range.
Scorecard score_results(Engine& engine, const Problem& problem,
                        std::span<const TestResult> results);

// Grades on all of a problem's tests. Where it has rules of its own, a failure passes over only
// the tests that can no longer matter, unless `options` has no stop_after.
Grade grade_problem(Engine& engine, Grader& grader, const Problem& problem,
                    const GradeOptions& options);

// Sets the scorecard, if the problem has such rules. A ToolFailure becomes JE.
void add_scorecard(Engine& engine, const Problem& problem, Grade& grade);

}  // namespace judge
