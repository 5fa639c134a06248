// Polygon's words, in judge's terms.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/problem/problem.hpp"

namespace judge {

// "cpp17" for "cpp.g++17"; empty where the extension says enough.
std::string polygon_language(std::string_view type);

// "en" for "english".
std::string polygon_tongue(const std::string& language);

// What a tag expects; nothing for a solution that is not to be run.
std::optional<Solution> polygon_solution(const std::string& tag);

// "tests/07" for "tests/%02d" and 7. Nothing unless the pattern has exactly one such field.
std::optional<std::string> with_number(std::string_view pattern, std::size_t number);

// The ICPC format's codes for a resource's for-types, such as "cpp.*;java.*". Empty for all.
std::vector<std::string> polygon_language_codes(std::string_view types);

// A generator's command line, in which quotes keep blanks inside an argument.
std::vector<std::string> split_command(std::string_view command);

}  // namespace judge
