#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace judge {

bool is_ascii(std::string_view bytes);
bool is_utf8(std::string_view bytes);

struct DecodedText {
  // What decided the encoding, in the order in which they are tried.
  enum class Basis : std::uint8_t {
    byte_order_mark,
    declaration,
    utf8,
    setting,  // JUDGE_ENCODING
    none,     // the bytes fit none of these, and are kept as they are
  };

  std::string text;
  Basis basis = Basis::none;
  std::string encoding;  // as iconv knows it, in capitals; empty for Basis::none

  bool used_setting() const { return basis == Basis::setting; }
};

// The one way from bytes that a person typed to UTF-8, with LF line ends and no byte order mark.
// The encoding is stated, never guessed. `declared` is the one that the file names, as in Python's
// coding line; it is passed over if it is unknown, or if the bytes do not fit it.
//
// Throws UserError if it needs JUDGE_ENCODING, and that names no encoding.
DecodedText decode_text(std::string_view bytes, std::string_view declared = {});

// Back from UTF-8 to a DecodedText::encoding. None if that lacks one of the characters.
std::optional<std::string> encode_text(std::string_view text, const std::string& encoding);

// JUDGE_ENCODING, else CP949. Throws UserError.
std::string fallback_encoding();

// For a file that was read by the setting, and whose meaning depends on it.
UserError encoding_warning(std::string where, std::string_view encoding);

// Throws UserError if a decoded text has the scattered zero bytes of UTF-16, which is not read
// without its byte order mark.
void refuse_unmarked_utf16(const std::string& where, std::string_view text);

// Composed, so that a Hangul syllable is one character. What is not UTF-8 stays as it is.
std::string to_nfc(std::string_view text);

// Valid UTF-8 that cannot steer a terminal: control codes other than newline and tab, codes that
// reorder text and stray bytes are spelled out, as in \x1b.
std::string printable(std::string_view bytes);

// printable(), on one line, cut to about `max_bytes` with an ellipsis.
std::string printable_line(std::string_view bytes, std::size_t max_bytes = 200);

// The columns that a terminal gives to the text: two for Hangul and other wide letters.
std::size_t display_width(std::string_view text);

}  // namespace judge
