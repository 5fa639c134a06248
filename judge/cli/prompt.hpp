#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "problem/problem.hpp"

namespace judge {

// Asks on the terminal which of the problems is meant. Nothing when there is no terminal, or when
// the user gives no answer.
std::optional<std::size_t> ask_for_problem(const std::vector<Problem>& problems);

}  // namespace judge
