#pragma once

#include <string>
#include <string_view>

namespace judge {

bool is_utf8(std::string_view bytes);

enum class Encoding { utf8, utf8_with_bom, utf16, cp949, unknown };

struct DecodedText {
  std::string text;
  Encoding encoding;
};

// A text file as editors save it, turned into UTF-8 with LF line ends and no byte order mark.
// Bytes in an encoding that it does not know are kept as they are.
DecodedText decode_text(std::string_view bytes);

// Valid UTF-8 that cannot steer a terminal: control codes other than newline and tab, codes that
// reorder text and stray bytes are spelled out, as in \x1b.
std::string printable(std::string_view bytes);

// printable(), on one line, cut to about `max_bytes` with an ellipsis.
std::string printable_line(std::string_view bytes, std::size_t max_bytes = 200);

// The columns that a terminal gives to the text: two for Hangul and other wide letters.
std::size_t display_width(std::string_view text);

}  // namespace judge
