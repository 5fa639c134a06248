#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "base/blob.hpp"
#include "result/terminal.hpp"

namespace judge {

struct ExcerptOptions {
  std::uint64_t max_lines = 14;
  std::size_t max_line_bytes = 100;
  // A line, counted from 1, that must be shown, and is marked if there are others; 0 for none.
  std::uint64_t focus_line = 0;
};

// Part of a text of any size, indented behind a rule and safe for a terminal. It says how many
// lines it leaves out.
std::string format_excerpt(const Blob& text, const Style& style,
                           const ExcerptOptions& options = {});

}  // namespace judge
