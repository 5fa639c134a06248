// The {name} marks in the language table's commands and texts.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

using Placeholders = std::map<std::string, std::vector<std::string>, std::less<>>;

// The names of the marks in the text, in order.
std::vector<std::string> placeholders_in(std::string_view text);

// Replaces each mark by its values, with blanks between. Values are not searched for marks.
std::string expand(std::string_view text, const Placeholders& values);

// A word that is a mark and nothing else becomes one word for each value.
std::vector<std::string> expand_words(const std::vector<std::string>& words,
                                      const Placeholders& values);

}  // namespace judge
