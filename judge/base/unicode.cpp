#include "base/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>

#include "base/scope_exit.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

struct CodePoint {
  char32_t value;
  std::size_t length;  // 0 when the bytes are not UTF-8
};

const utf8proc_uint8_t* as_unsigned(std::string_view bytes) {
  return reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
}

CodePoint first_code_point(std::string_view bytes) {
  if (const auto lead = static_cast<unsigned char>(bytes[0]); lead < 0x80) return {lead, 1};
  utf8proc_int32_t value = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(as_unsigned(bytes), std::ssize(bytes), &value);
  if (length <= 0) return {0, 0};
  return {static_cast<char32_t>(value), static_cast<std::size_t>(length)};
}

bool steers_display(char32_t c) {
  return (c < 0x20 && c != '\n' && c != '\t') || (c >= 0x7f && c <= 0x9f) ||
         (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) || c == 0xfeff ||
         c == 0xfffe || c == 0xffff;
}

std::size_t width_of(char32_t c) {
  if (c < 0x80) return 1;
  const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(c));
  // The vowel and the final letter of a decomposed Hangul syllable share its first letter's cell.
  const bool joins =
      property.boundclass == UTF8PROC_BOUNDCLASS_V || property.boundclass == UTF8PROC_BOUNDCLASS_T;
  return joins ? 0 : property.charwidth;
}

}  // namespace

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; });
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t length = first_code_point(bytes).length;
    if (length == 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

std::string to_nfc(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  utf8proc_uint8_t* composed = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(as_unsigned(text), std::ssize(text), &composed,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const ScopeExit release([&] { std::free(composed); });
  return size < 0 ? std::string(text) : std::string(composed, composed + size);
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const auto [value, length] = first_code_point(bytes);
    if (length > 0 && !steers_display(value)) {
      text += bytes.substr(0, length);
    } else if (length > 1) {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(value));
    } else {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    }
    bytes.remove_prefix(length == 0 ? 1 : length);
  }
  return text;
}

std::string printable_line(std::string_view bytes, std::size_t max_bytes) {
  std::size_t kept = 0;
  while (kept < bytes.size() && kept < max_bytes) {
    const std::size_t length = first_code_point(bytes.substr(kept)).length;
    kept += length == 0 ? 1 : length;
  }
  const std::string text = printable(bytes.substr(0, kept)) + (kept < bytes.size() ? "…" : "");
  return replace_all(replace_all(text, "\n", "\\n"), "\t", "\\t");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [value, length] = first_code_point(text);
    width += width_of(value);
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return width;
}

}  // namespace judge
