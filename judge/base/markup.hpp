#pragma once

#include <string>
#include <string_view>

namespace judge {

// Any bytes, as text for an HTML or XML element or a quoted attribute.
std::string escape_markup(std::string_view bytes);

}  // namespace judge
