// The one place that uses iconv.

#include <iconv.h>

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "base/scope_exit.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

using Basis = DecodedText::Basis;

constexpr const char* kUtf8 = "UTF-8";
constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

// None when iconv lacks the encoding, or the bytes do not fit it.
std::optional<std::string> convert(std::string_view bytes, const std::string& from,
                                   const std::string& to = kUtf8) {
  const iconv_t converter = ::iconv_open(to.c_str(), from.c_str());
  if (converter == reinterpret_cast<iconv_t>(-1)) return std::nullopt;
  const ScopeExit close([&] { ::iconv_close(converter); });
  constexpr auto kFailed = static_cast<std::size_t>(-1);
  std::string text(4 * bytes.size() + 8, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  // The second call flushes a letter that is held back for an accent, as in CP1258.
  if (::iconv(converter, &in, &in_left, &out, &out_left) == kFailed ||
      ::iconv(converter, nullptr, nullptr, &out, &out_left) == kFailed) {
    return std::nullopt;
  }
  text.resize(text.size() - out_left);
  return text;
}

// The name by which iconv knows an encoding that Python or Windows may spell otherwise. Empty if
// there is none, or if the encoding does not keep ASCII: a file that says in ASCII that it is
// UTF-16 is mistaken.
std::string iconv_name(std::string_view name) {
  // glibc's own SHIFT_JIS has a yen sign in place of the backslash.
  constexpr std::pair<std::string_view, const char*> kAliases[] = {
      {"UTF8", kUtf8},          {"UTF8SIG", kUtf8}, {"MS949", "CP949"},
      {"KSC56011987", "CP949"}, {"SJIS", "CP932"},  {"SHIFTJIS", "CP932"}};
  constexpr std::string_view kAscii = "Az09+\\~\n";

  std::string dashed = replace_all(trim(name), "_", "-");
  for (char& c : dashed) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  const std::string packed = replace_all(dashed, "-", "");
  // iconv takes an empty name for the locale's encoding, and what follows a slash for options.
  if (packed.empty() || !std::ranges::all_of(packed, is_word_character)) return {};
  for (const auto& [alias, known] : kAliases) {
    if (packed == alias) return known;
  }
  for (const std::string& spelling : {dashed, packed}) {
    if (convert(kAscii, spelling) == kAscii) return spelling;
  }
  return {};
}

DecodedText to_utf8(std::string_view bytes, std::string_view declared) {
  const auto read_as = [&](Basis basis, const std::string& name) -> DecodedText {
    if (name == kUtf8 && is_utf8(bytes)) return {std::string(bytes), basis, name};
    if (name != kUtf8) {
      if (auto text = convert(bytes, name)) return {std::move(*text), basis, name};
    }
    return {std::string(bytes)};
  };
  if (bytes.starts_with(kUtf8Mark)) return read_as(Basis::byte_order_mark, kUtf8);
  if (bytes.starts_with("\xff\xfe")) return read_as(Basis::byte_order_mark, "UTF-16LE");
  if (bytes.starts_with("\xfe\xff")) return read_as(Basis::byte_order_mark, "UTF-16BE");
  if (is_ascii(bytes)) return {std::string(bytes), Basis::utf8, kUtf8};
  if (const std::string name = iconv_name(declared); !name.empty()) {
    DecodedText decoded = read_as(Basis::declaration, name);
    if (decoded.basis != Basis::none) return decoded;
  }
  if (is_utf8(bytes)) return {std::string(bytes), Basis::utf8, kUtf8};
  return read_as(Basis::setting, fallback_encoding());
}

}  // namespace

DecodedText decode_text(std::string_view bytes, std::string_view declared) {
  DecodedText decoded = to_utf8(bytes, declared);
  std::size_t marks = 0;  // each editor that a file went through may have added one
  while (std::string_view(decoded.text).substr(marks).starts_with(kUtf8Mark)) {
    marks += kUtf8Mark.size();
  }
  decoded.text.erase(0, marks);
  if (contains(decoded.text, "\r")) {
    // The doubled CR is what a CRLF file becomes when it is converted a second time.
    decoded.text = replace_all(replace_all(decoded.text, "\r\r\n", "\n"), "\r\n", "\n");
    decoded.text = replace_all(decoded.text, "\r", "\n");
  }
  return decoded;
}

std::optional<std::string> encode_text(std::string_view text, const std::string& encoding) {
  return convert(text, kUtf8, encoding);
}

std::string fallback_encoding() {
  const std::string setting = environment("JUDGE_ENCODING");
  if (setting.empty()) return "CP949";
  if (std::string name = iconv_name(setting); !name.empty()) return name;
  throw UserError("JUDGE_ENCODING",
                  msg("\"{}\" is not an encoding that judge can use", printable_line(setting)),
                  msg("name one from iconv -l that extends ASCII, such as CP949, CP1252 or GBK"));
}

UserError encoding_warning(std::string where, std::string_view encoding) {
  return {std::move(where), msg("is not UTF-8, so it was read as {}", encoding),
          msg("save it as UTF-8, or set JUDGE_ENCODING to its encoding")};
}

void refuse_unmarked_utf16(const std::string& where, std::string_view text) {
  // Three in a row would hold U+0000, which no text has and nearly every binary file does.
  if (contains(text, std::string_view("\0\0\0", 3))) return;
  for (std::size_t at = text.find('\0'); at < text.size(); at = text.find('\0', at + 1)) {
    if (at + 2 >= text.size() || text[at + 2] != '\0') continue;
    throw UserError(where, msg("is a binary file, or UTF-16 without a byte order mark"),
                    msg("save it as UTF-8"));
  }
}

}  // namespace judge
