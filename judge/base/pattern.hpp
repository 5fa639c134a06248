#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace judge {

// Appends the pattern, with the values in place of {} and of {0} to {9}. {{ and }} stand for
// braces. A place that has no value stays as it is.
template <class Text>
void append_filled(std::string& text, std::string_view pattern, std::span<const Text> values) {
  std::size_t next = 0;
  // Not by find_first_of, which calls memchr for each letter: a page fills hundreds of patterns.
  const auto first_brace = [&] {
    return std::ranges::find_if(pattern, [](char c) { return c == '{' || c == '}'; }) -
           pattern.begin();
  };
  for (std::size_t at = 0; (at = first_brace()) < pattern.size();) {
    text += pattern.substr(0, at);
    pattern.remove_prefix(at);
    const bool is_numbered =
        pattern.size() > 2 && pattern[0] == '{' && is_digit(pattern[1]) && pattern[2] == '}';
    if (is_numbered || pattern.starts_with("{}")) {
      const std::size_t size = is_numbered ? 3 : 2;
      const std::size_t index = is_numbered ? pattern[1] - '0' : next++;
      text += index < values.size() ? std::string_view(values[index]) : pattern.substr(0, size);
      pattern.remove_prefix(size);
    } else {
      text += pattern.front();
      pattern.remove_prefix(pattern.starts_with("{{") || pattern.starts_with("}}") ? 2 : 1);
    }
  }
  text += pattern;
}

}  // namespace judge
