#pragma once

#include <string>

#include "base/json.hpp"
#include "engine/problem/problem.hpp"
#include "result/terminal.hpp"

namespace judge {

std::string format_added(const Problem& problem, const std::vector<Note>& warnings,
                         const Style& style);
Json added_json(const Problem& problem, const std::vector<Note>& warnings);

}  // namespace judge
