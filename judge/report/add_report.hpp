#pragma once

#include <string>

#include "problem/problem.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace judge {

std::string format_added(const Problem& problem, const Style& style);
Json added_json(const Problem& problem);

}  // namespace judge
