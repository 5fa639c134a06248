#pragma once

#include <span>
#include <string>

#include "base/json.hpp"
#include "result/terminal.hpp"
#include "setter/generate/generate.hpp"

namespace judge {

// A line for the problem, then the files that differ. Empty for a failed one.
std::string format_generation(const Generation& result, const Style& style);

// Every fault of a failed one, for standard error.
std::string format_faults(const Generation& result, const Style& style);

Json generations_to_json(std::span<const Generation> results);

}  // namespace judge
