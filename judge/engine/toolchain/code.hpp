// Just enough reading of source code to tell what it says from what its comments say.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/toolchain/language.hpp"

namespace judge {

enum class Strings : std::uint8_t { keep, blank };

// The text with blanks for its comments, and for the lines that a C preprocessor may leave out.
// Every line keeps its number.
std::string code_of(std::string_view text, Syntax syntax, Strings strings = Strings::keep);

// Names and numbers, and each other character that is not a blank.
std::vector<std::string> tokens_of(std::string_view code);

// Line ends stay.
std::string without_blanks(std::string_view text);

// The number of the first line that has `phrase`, however it is spaced, and not as the end of a
// longer name. Zero when there is none.
std::size_t line_with(std::string_view code, std::string_view phrase);

}  // namespace judge
