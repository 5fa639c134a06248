#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "engine/problem/summary.hpp"
#include "result/terminal.hpp"

namespace judge {

// Throws UserError when a broken file of settings leaves defaults in place of the problem's limits.
void require_true_settings(const Problem& problem);

std::string format_problem_list(const std::vector<ProblemSummary>& problems,
                                std::string_view language, const Style& style);
Json problem_list_json(const std::vector<ProblemSummary>& problems);

// The statement and the samples.
std::string format_problem(const Problem& problem, std::string_view language, const Style& style);
Json problem_json(const Problem& problem);

}  // namespace judge
