#pragma once

#include <cstddef>
#include <string_view>

namespace judge {

// yaml-cpp holds all the tokens of what might yet turn out to be a key, such as a list in brackets,
// at 260 bytes an item, and reports none of them meanwhile. This finds the line at which one such
// stretch has more than `max_marks` commas, colons, brackets and quoted texts; 0 if none has.
std::size_t line_with_long_lookahead(std::string_view yaml, std::size_t max_marks);

}  // namespace judge
