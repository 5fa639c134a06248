#include "base/unicode.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <optional>

#include "base/text.hpp"

namespace judge {
namespace {

struct CodePoint {
  char32_t value;
  std::size_t length;  // 0 when the bytes are not UTF-8
};

CodePoint first_code_point(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc2 || lead > 0xf4 || bytes.size() < length) return {0, 0};
  char32_t value = lead & (0x7f >> length);
  for (std::size_t i = 1; i < length; ++i) {
    const auto byte = static_cast<unsigned char>(bytes[i]);
    if ((byte & 0xc0) != 0x80) return {0, 0};
    value = value << 6 | (byte & 0x3f);
  }
  constexpr char32_t kSmallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = value >= 0xd800 && value <= 0xdfff;
  if (value < kSmallest[length] || value > 0x10ffff || surrogate) return {0, 0};
  return {value, length};
}

bool steers_display(char32_t c) {
  return (c < 0x20 && c != '\n' && c != '\t') || (c >= 0x7f && c <= 0x9f) ||
         (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) || c == 0xfeff ||
         c == 0xfffe || c == 0xffff;
}

bool is_wide(char32_t c) {
  return (c >= 0x1100 && c <= 0x115f) || (c >= 0x2e80 && c <= 0xa4cf) ||
         (c >= 0xac00 && c <= 0xd7a3) || (c >= 0xf900 && c <= 0xfaff) ||
         (c >= 0xff00 && c <= 0xff60) || (c >= 0x1f300 && c <= 0x1faff);
}

bool is_combining(char32_t c) {
  return (c >= 0x300 && c <= 0x36f) || (c >= 0x1160 && c <= 0x11ff);
}

std::optional<std::string> convert(std::string_view bytes, const char* encoding) {
  iconv_t converter = ::iconv_open("UTF-8", encoding);
  if (converter == reinterpret_cast<iconv_t>(-1)) return std::nullopt;
  std::string text(3 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  const bool failed = ::iconv(converter, &in, &in_left, &out, &out_left) == std::size_t(-1);
  ::iconv_close(converter);
  if (failed) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

// Without a byte order mark, UTF-16 shows in the zero halves of its ASCII letters.
const char* utf16_flavour(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  std::size_t zeros[2] = {0, 0};
  for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  if (zeros[1] > bytes.size() / 4 && zeros[0] <= zeros[1] / 16) return "UTF-16LE";
  if (zeros[0] > bytes.size() / 4 && zeros[1] <= zeros[0] / 16) return "UTF-16BE";
  return nullptr;
}

DecodedText to_utf8(std::string_view bytes) {
  if (const char* flavour = utf16_flavour(bytes)) {
    if (auto text = convert(bytes, flavour)) return {std::move(*text), Encoding::utf16};
  }
  if (is_utf8(bytes)) return {std::string(bytes), Encoding::utf8};
  if (!bytes.starts_with("\xef\xbb\xbf")) {
    if (auto text = convert(bytes, "CP949")) return {std::move(*text), Encoding::cp949};
  }
  return {std::string(bytes), Encoding::unknown};
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t length = first_code_point(bytes).length;
    if (length == 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

DecodedText decode_text(std::string_view bytes) {
  DecodedText decoded = to_utf8(bytes);
  while (decoded.text.starts_with("\xef\xbb\xbf")) {
    decoded.text.erase(0, 3);
    if (decoded.encoding == Encoding::utf8) decoded.encoding = Encoding::utf8_with_bom;
  }
  if (contains(decoded.text, "\r")) {
    // The doubled CR is what a CRLF file becomes when it is converted a second time.
    decoded.text = replace_all(replace_all(decoded.text, "\r\r\n", "\n"), "\r\n", "\n");
    decoded.text = replace_all(decoded.text, "\r", "\n");
  }
  return decoded;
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
    width += is_wide(value) ? 2 : is_combining(value) ? 0 : 1;
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return width;
}

}  // namespace judge
