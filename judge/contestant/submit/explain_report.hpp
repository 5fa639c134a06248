#pragma once

#include <string>

#include "base/json.hpp"
#include "engine/problem/problem.hpp"
#include "engine/sandbox/isolation.hpp"
#include "result/terminal.hpp"

namespace judge {

// The problem, the input's name and the reference's answer.
std::string format_answer(const Problem& problem, const TestCase& test, const Style& style);

// A titled section, to follow a test's input and answer. A very long explanation is cut.
std::string format_explanation(const std::string& explanation, const Style& style);

// Whether the input is short enough for its explanation to be shown unasked.
bool is_small_enough_to_explain(const Blob& input);

// `explanation` is empty when there is none.
Json explanation_json(const Problem& problem, const TestCase& test, const std::string& explanation,
                      Isolation isolation);

}  // namespace judge
