#pragma once

#include <string>

#include "base/json.hpp"
#include "engine/problem/location.hpp"
#include "result/translator.hpp"

namespace judge {

// What each of its folders holds, and what to run next.
std::string format_new_problem(const ProblemLocation& problem, const Translator& words);
Json new_problem_json(const ProblemLocation& problem);

}  // namespace judge
