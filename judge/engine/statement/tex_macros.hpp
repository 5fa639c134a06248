#pragma once

#include <string>
#include <string_view>

namespace judge {

// Takes each \newcommand out, and puts its text where it is used. Setters keep their limits in such
// macros. One with an optional argument stays as it is. Throws UserError if they never end.
std::string with_macros_expanded(std::string_view tex);

}  // namespace judge
