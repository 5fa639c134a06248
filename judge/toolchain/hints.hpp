#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "toolchain/language.hpp"

namespace judge {

// The advice that the rules have for a failed compile, one line each.
std::vector<std::string> find_hints(const std::vector<HintRule>& rules, std::string_view log,
                                    std::string_view source_text);

}  // namespace judge
