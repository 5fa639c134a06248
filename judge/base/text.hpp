#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace judge {

inline bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
inline char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
inline bool is_letter(char c) {
  return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}
inline bool is_word_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_';
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool is_url(std::string_view text) {
  return text.starts_with("https://") || text.starts_with("http://");
}
bool is_one_of(std::string_view text, const std::vector<std::string>& choices);

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
// A final line end starts no further line.
std::vector<std::string> split_lines(std::string_view text);
std::vector<std::string> split_words(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
// What lies between the first `before` and the next `after`; empty when either is missing.
std::string_view between(std::string_view text, std::string_view before, std::string_view after);

// For sorting names so that 2 comes before 10.
std::string natural_key(std::string_view name);

// The whole text must be the number. parse_number() refuses infinities and NaN.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_number(std::string_view text);

// The candidate that `word` is likeliest a typo for, if any is close.
std::optional<std::string> closest(std::string_view word,
                                   const std::vector<std::string>& candidates);

// A fix for a mistyped word: "did you mean X?" when one is close, and the choices.
Message suggest(std::string_view word, const std::vector<std::string>& choices);

}  // namespace judge
