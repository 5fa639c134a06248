#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct Include {
  std::string header;
  std::size_t line = 0;
};

// The `#include <...>` lines of `known` headers that a C or C++ text is certain to begin with.
// Only comments and lines that cannot affect a header may come before or between them. The block
// ends at anything else, and wherever there is doubt: a shorter block is always right.
std::vector<Include> leading_includes(std::string_view text, const std::vector<std::string>& known);

}  // namespace judge
