#include "base/markup.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

std::string escape_markup(std::string_view bytes) {
  const auto is_plain = [](char c) {
    return is_word_character(c) || c == ' ' || (c >= '(' && c <= ';');
  };
  if (std::ranges::all_of(bytes, is_plain)) return std::string(bytes);
  std::string text;
  for (const char c : printable(bytes)) {
    const std::string_view special = "&<>\"'";
    if (special.find(c) == std::string_view::npos) {
      text += c;
    } else {
      text += "&#" + std::to_string(c) + ';';
    }
  }
  // U+FFFE and U+FFFF are valid UTF-8, but not valid XML.
  return replace_all(replace_all(text, "\xef\xbf\xbe", "\ufffd"), "\xef\xbf\xbf", "\ufffd");
}

}  // namespace judge
