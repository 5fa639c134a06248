// Strict decimal numbers, and quoting for messages.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kit::detail {

inline constexpr std::size_t kLongestShownText = 40;

// Whether this is the one way to write some integer: no "+5", "05" or "-0".
inline bool is_plain_integer(std::string_view text) {
  if (text == "0") return true;
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && text.front() != '0' &&
         text.find_first_not_of("0123456789") == std::string_view::npos;
}

// Nothing unless the text is a plain integer that fits the type.
template <class Int>
std::optional<Int> parse_integer(std::string_view text) {
  Int value{};
  if (!is_plain_integer(text)) return std::nullopt;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) {
    return std::nullopt;
  }
  return value;
}

// In units of the last of `decimals` places. Nothing for ".5", "5.", "05", "-0.0" or "1e3".
inline std::optional<std::int64_t> parse_decimal(std::string_view text, std::size_t decimals) {
  const bool is_negative = text.starts_with('-');
  if (is_negative) text.remove_prefix(1);
  const std::string_view whole = text.substr(0, text.find('.'));
  const std::string_view fraction = whole == text ? "" : text.substr(whole.size() + 1);
  if (!is_plain_integer(whole) || text.ends_with('.') || fraction.size() > decimals)
    return std::nullopt;
  std::string digits = std::string(whole).append(fraction).append(decimals - fraction.size(), '0');
  if (digits.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
  while (digits.size() > 1 && digits.front() == '0') digits.erase(0, 1);
  return parse_integer<std::int64_t>(is_negative ? '-' + digits : digits);
}

// Keeps a message to one short line of printable ASCII, whatever the text holds.
inline std::string printable(std::string_view text) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  std::string shown;
  for (const unsigned char byte : text.substr(0, kLongestShownText)) {
    if (byte >= ' ' && byte <= '~') {
      shown += static_cast<char>(byte);
    } else {
      shown += {'\\', 'x', kHexDigits[byte / 16], kHexDigits[byte % 16]};
    }
  }
  if (text.size() > kLongestShownText) shown += "...";
  return shown;
}

inline std::string quote(std::string_view text) {
  return '"' + printable(text) + '"';
}

template <class Words>
std::string comma_separated(const Words& words) {
  std::string list;
  for (const auto& word : words) {
    if (!list.empty()) list += ", ";
    list += word;
  }
  return list;
}

template <class Int>
std::string range_rule(Int low, Int high) {
  if (low == high) return "must be " + std::to_string(low);
  return "must be between " + std::to_string(low) + " and " + std::to_string(high);
}

}  // namespace kit::detail
