// KaTeX typesets formulas in the browser. These find the usual faults without one.
#pragma once

#include <string>
#include <string_view>

#include "base/message.hpp"

namespace judge {

// Debian's libjs-katex. Without it, formulas show as their TeX.
inline constexpr const char* kKatexFolder = "/usr/share/javascript/katex";

bool has_katex();

// What keeps any TeX from typesetting it; empty if nothing does.
Message fault_of_formula(std::string_view formula);

// Its first command that KaTeX lacks; empty if it has none, or KaTeX is not there.
std::string unknown_command_in(std::string_view formula);

}  // namespace judge
