// Source code as tokens that know their places. It takes any bytes, and never fails.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/toolchain/language.hpp"

namespace judge {

struct Token {
  // A quote that is never closed, as in a Rust lifetime, is a symbol.
  enum class Kind : std::uint8_t { name, number, literal, symbol, comment };

  Kind kind = Kind::symbol;
  std::string_view text;  // a view into the source
  std::size_t offset = 0;
  std::size_t line = 1;  // on which it starts

  std::size_t end() const { return offset + text.size(); }
  // A comment's text without its marks.
  std::string_view comment_text() const;
  bool is_open_comment() const;
};

// Syntax::c adds raw strings, digit separators, symbols of several characters such as <=, and lines
// that a backslash joins. Syntax::plain has no comments and no literals.
class Lexer {
 public:
  Lexer(std::string_view text, Syntax syntax) : text_(text), syntax_(syntax) {}

  // None at the end.
  std::optional<Token> next();

  // The tokens of the next line that has any, as a preprocessor sees it: a line end inside a
  // comment or after a backslash does not count. Empty at the end.
  std::vector<Token> next_line();

 private:
  bool skip_blanks();
  Token take_token();
  std::size_t comment_size(std::string_view rest) const;
  std::size_t literal_size(std::string_view rest);

  std::string_view text_;
  Syntax syntax_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
  // For each kind of quote, how far a search for its end has failed. Without it, a line of \'\'\'
  // would take quadratic time.
  std::array<std::size_t, 4> unclosed_until_{};
};

}  // namespace judge
