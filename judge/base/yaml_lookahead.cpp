#include "base/yaml_lookahead.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

// Each of these takes the place where a part starts, and returns that of its last character.

std::size_t end_of_line(std::string_view yaml, std::size_t at) {
  return std::min(yaml.find('\n', at), yaml.size()) - 1;
}

std::size_t end_of_quoted(std::string_view yaml, std::size_t at) {
  const char quote = yaml[at];
  for (++at; at < yaml.size() && yaml[at] != quote; ++at) {
    if (quote == '"' && yaml[at] == '\\') ++at;
  }
  return at;
}

// The text below | or >, which is indented further than `column`.
std::size_t end_of_block(std::string_view yaml, std::size_t at, std::size_t column) {
  for (at = end_of_line(yaml, at);;) {
    const std::size_t first = yaml.find_first_not_of(" \n", at + 1);
    if (first == std::string_view::npos || first - yaml.rfind('\n', first) - 1 <= column) return at;
    at = end_of_line(yaml, first);
  }
}

}  // namespace

std::size_t line_with_long_lookahead(std::string_view yaml, std::size_t max_marks) {
  std::size_t depth = 0;
  std::size_t marks = 0;
  std::size_t line_start = 0;
  std::size_t column = 0;  // of the last key or dash
  bool in_plain_text = false;
  for (std::size_t at = 0; at < yaml.size(); ++at) {
    const char c = yaml[at];
    const bool ends_word = at + 1 == yaml.size() || is_space(yaml[at + 1]);
    if (c == '\n') line_start = at + 1;
    if (c == '\n' && depth == 0) {
      marks = 0;
      in_plain_text = false;
    }
    if (is_space(c)) continue;
    if (c == '#' && (!in_plain_text || is_space(yaml[at - 1]))) {
      at = end_of_line(yaml, at);
      continue;
    }
    const bool is_punctuation = contains("[]{},?", {&c, 1}) && (depth > 0 || !in_plain_text);
    if (is_punctuation || (c == ':' && (ends_word || !in_plain_text))) {
      if (c == '[' || c == '{') ++depth;
      if ((c == ']' || c == '}') && depth > 0) --depth;
      in_plain_text = false;
    } else if (in_plain_text) {
      continue;
    } else if ((c == '|' || c == '>') && depth == 0) {
      at = end_of_block(yaml, at, column);
    } else if (c == '&' || c == '!' || c == '*') {
      at = std::min(yaml.find_first_of(" \n[]{},", at), yaml.size()) - 1;
    } else if (c == '"' || c == '\'') {
      column = at - line_start;
      at = end_of_quoted(yaml, at);
      // Two quotes stand for one.
      while (c == '\'' && at + 1 < yaml.size() && yaml[at + 1] == c)
        at = end_of_quoted(yaml, at + 1);
      if (at + 1 < yaml.size() && contains(":,]}", yaml.substr(at + 1, 1))) continue;
    } else {
      column = at - line_start;
      in_plain_text = c != '-' || !ends_word;
      if (in_plain_text) continue;
    }
    if (++marks > max_marks) return std::ranges::count(yaml.substr(0, at), '\n') + 1;
  }
  return 0;
}

}  // namespace judge
