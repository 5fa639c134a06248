#pragma once

// From the tests' results to the verdict and the score of the whole. Nothing here runs a program.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/problem/problem.hpp"
#include "result/result.hpp"

namespace judge {

// A legacy package's own rule for a group: from its children's results, and its flags.
using CustomGrader = std::function<Scorecard::Group(const std::vector<Scorecard::Group>& children,
                                                    const std::vector<std::string>& flags)>;

// A test with no result counts as failed. Throws ToolFailure for a score outside its group's range.
Scorecard score_results(const Problem& problem, std::span<const TestResult> results,
                        const CustomGrader& custom_grader);

// The first test that can still change the result once test `failed`, of `group`, has failed.
std::size_t next_that_matters(const Problem& problem, const TestGroup& group, std::size_t failed);

}  // namespace judge
