#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/problem/problem.hpp"

namespace judge {

// Whether a user would see a question, and could answer it.
bool can_ask();
// From standard input, as typed and without its line end.
std::string read_line();

// Asks on the terminal which of the problems is meant. Nothing when there is no terminal, or when
// the user gives no answer.
std::optional<std::size_t> ask_for_problem(const std::vector<Problem>& problems);

}  // namespace judge
