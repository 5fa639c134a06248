#include "engine/toolchain/lexer.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::string_view kLongSymbols[] = {"<=>", "<<=", ">>=", "->", "::", "++", "--", "<<",
                                             ">>",  "<=",  ">=",  "==", "!=", "&&", "||", "+=",
                                             "-=",  "*=",  "/=",  "%=", "&=", "|=", "^="};

bool is_name_character(char c) {
  return is_word_character(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

std::size_t size_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t found = text.find(end, from);
  return found == std::string_view::npos ? text.size() : found + end.size();
}

// Each of these is zero unless the text starts with such a thing.

std::size_t splice_size(std::string_view text) {
  if (text.starts_with("\\\n")) return 2;
  return text.starts_with("\\\r\n") ? 3 : 0;
}

std::size_t name_size(std::string_view text) {
  return std::ranges::find_if_not(text, is_name_character) - text.begin();
}

std::size_t c_number_size(std::string_view text) {
  if (!is_digit(text.front())) return 0;
  std::size_t size = 1;
  for (; size < text.size(); ++size) {
    const bool separates_digits =
        text[size] == '\'' && size + 1 < text.size() && is_word_character(text[size + 1]);
    if (!is_word_character(text[size]) && text[size] != '.' && !separates_digits) break;
  }
  return size;
}

std::size_t raw_string_size(std::string_view text) {
  constexpr std::size_t kMaxDelimiterSize = 16;
  for (const std::string_view prefix : {"R\"", "LR\"", "uR\"", "UR\"", "u8R\""}) {
    if (!text.starts_with(prefix)) continue;
    const std::string_view head = text.substr(prefix.size(), kMaxDelimiterSize + 1);
    const std::size_t size = head.find_first_of("()\\ \t\n");
    if (size == std::string_view::npos || head[size] != '(') return 0;
    const std::string closer = std::string(")").append(head.substr(0, size)) + '"';
    return size_through(text, closer, prefix.size() + size + 1);
  }
  return 0;
}

std::size_t c_symbol_size(std::string_view text) {
  for (const std::string_view symbol : kLongSymbols) {
    if (text.front() == symbol.front() && text.starts_with(symbol)) return symbol.size();
  }
  return 1;
}

}  // namespace

bool Token::is_open_comment() const {
  return kind == Kind::comment && text.starts_with("/*") && !text.substr(2).ends_with("*/");
}

std::string_view Token::comment_text() const {
  std::string_view inside = text.substr(text.starts_with('#') ? 1 : 2);
  if (text.starts_with("/*") && !is_open_comment()) inside.remove_suffix(2);
  return inside;
}

std::optional<Token> Lexer::next() {
  skip_blanks();
  if (offset_ == text_.size()) return std::nullopt;
  return take_token();
}

std::vector<Token> Lexer::next_line() {
  std::vector<Token> tokens;
  for (skip_blanks(); offset_ < text_.size();) {
    tokens.push_back(take_token());
    if (skip_blanks()) break;
  }
  return tokens;
}

// Returns whether a line ended among them.
bool Lexer::skip_blanks() {
  bool has_line_ended = false;
  while (offset_ < text_.size()) {
    const char c = text_[offset_];
    const std::size_t splice =
        c == '\\' && syntax_ == Syntax::c ? splice_size(text_.substr(offset_)) : 0;
    if (splice == 0 && !is_space(c)) break;
    if (splice != 0 || c == '\n') ++line_;
    has_line_ended |= c == '\n';
    offset_ += std::max<std::size_t>(splice, 1);
  }
  return has_line_ended;
}

Token Lexer::take_token() {
  const std::string_view rest = text_.substr(offset_);
  const auto take = [&](Token::Kind kind, std::size_t size) {
    const Token token{kind, rest.substr(0, size), offset_, line_};
    offset_ += size;
    line_ += std::ranges::count(token.text, '\n');
    return token;
  };
  const bool is_c = syntax_ == Syntax::c;
  if (is_digit(rest.front())) {
    return take(Token::Kind::number, is_c ? c_number_size(rest) : name_size(rest));
  }
  if (const std::size_t size = name_size(rest)) {
    const std::size_t raw = is_c && rest[size - 1] == 'R' ? raw_string_size(rest) : 0;
    return raw != 0 ? take(Token::Kind::literal, raw) : take(Token::Kind::name, size);
  }
  if (syntax_ != Syntax::plain) {
    if (const std::size_t size = comment_size(rest)) return take(Token::Kind::comment, size);
    if (const std::size_t size = literal_size(rest)) return take(Token::Kind::literal, size);
  }
  return take(Token::Kind::symbol, is_c ? c_symbol_size(rest) : 1);
}

std::size_t Lexer::comment_size(std::string_view rest) const {
  if (syntax_ != Syntax::python && rest.starts_with("/*")) return size_through(rest, "*/", 2);
  if (!rest.starts_with(syntax_ == Syntax::python ? "#" : "//")) return 0;
  std::size_t size = 0;
  while (size < rest.size() && rest[size] != '\n') {
    const bool may_splice = rest[size] == '\\' && syntax_ == Syntax::c;
    size += std::max<std::size_t>(may_splice ? splice_size(rest.substr(size)) : 0, 1);
  }
  return size;
}

std::size_t Lexer::literal_size(std::string_view rest) {
  if (rest.front() != '"' && rest.front() != '\'') return 0;
  const bool is_long =
      syntax_ != Syntax::c && (rest.starts_with(R"(""")") || rest.starts_with("'''"));
  std::size_t& unclosed_until = unclosed_until_[(is_long ? 2 : 0) + (rest.front() == '"' ? 1 : 0)];
  if (offset_ < unclosed_until) return 0;
  const std::string_view quote = rest.substr(0, is_long ? 3 : 1);
  std::size_t size = quote.size();
  while (size < rest.size() && (is_long || rest[size] != '\n')) {
    if (rest[size] == quote.front() && rest.substr(size).starts_with(quote)) {
      return size + quote.size();
    }
    size += rest[size] == '\\' ? std::max<std::size_t>(splice_size(rest.substr(size)), 2) : 1;
  }
  unclosed_until = offset_ + size;
  return 0;
}

}  // namespace judge
