#include "engine/ctd/lexer.hpp"

#include <algorithm>

#include "engine/ctd/ctd.hpp"

namespace judge::ctd {
namespace {

constexpr std::string_view kDecimalDigits = "0123456789";
// One that starts with another stands before it, since keywords need no blank between them.
constexpr std::string_view kKeywords[] = {
    "ASSERT", "ELSE",   "END",    "EOF",     "FIXED", "FLOATP", "FLOAT", "IF",         "INARRAY",
    "INT",    "ISEOF",  "MATCH",  "NEWLINE", "REGEX", "REPI",   "REP",   "SCIENTIFIC", "SET",
    "SPACE",  "STRING", "STRLEN", "UNIQUE",  "UNSET", "WHILEI", "WHILE"};

class Lexer {
 public:
  explicit Lexer(std::string_view script) : rest_(script) {}

  Token next() {
    skip_blanks();
    if (rest_.empty()) return {.line = line_};
    const char first = rest_.front();
    if (first == '"') return take_string();
    if (kDecimalDigits.find(first) != std::string_view::npos) return take_number();
    if (first >= 'a' && first <= 'z')
      return take(Token::Kind::variable, end_of("abcdefghijklmnopqrstuvwxyz0123456789", 0));
    for (const std::string_view keyword : kKeywords) {
      if (rest_.starts_with(keyword)) return take(Token::Kind::keyword, keyword.size());
    }
    if (first >= 'A' && first <= 'Z') {
      throw ScriptError(line_,
                        "unknown command " +
                            std::string(rest_.substr(0, end_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 0))));
    }
    for (const char* pair : {"&&", "||", "<=", ">=", "==", "!="}) {
      if (rest_.starts_with(pair)) return take(Token::Kind::symbol, 2);
    }
    return take(Token::Kind::symbol, 1);
  }

 private:
  std::size_t end_of(std::string_view letters, std::size_t start) const {
    return std::min(rest_.find_first_not_of(letters, start), rest_.size());
  }

  void skip(std::size_t size) {
    line_ += std::ranges::count(rest_.substr(0, size), '\n');
    rest_.remove_prefix(size);
  }

  void skip_blanks() {
    for (skip(end_of(" \t\r\n", 0)); rest_.starts_with('#'); skip(end_of(" \t\r\n", 0))) {
      skip(std::min(rest_.find('\n'), rest_.size()));
    }
  }

  Token take(Token::Kind kind, std::size_t size) {
    Token token{kind, std::string(rest_.substr(0, size)), line_};
    skip(size);
    return token;
  }

  bool has_at(std::size_t place, std::string_view letters) const {
    return place < rest_.size() && letters.find(rest_[place]) != std::string_view::npos;
  }

  Token take_number() {
    const std::size_t whole = end_of(kDecimalDigits, 0);
    std::size_t size = has_at(whole, ".") ? end_of(kDecimalDigits, whole + 1) : whole;
    const std::size_t exponent = size + (has_at(size + 1, "+-") ? 2 : 1);
    if (has_at(size, "eE") && has_at(exponent, kDecimalDigits))
      size = end_of(kDecimalDigits, exponent);
    return take(size == whole ? Token::Kind::integer : Token::Kind::real, size);
  }

  // What follows a backslash.
  std::string take_escape() {
    constexpr std::string_view kLetters = "ntrbf\"\\";
    constexpr std::string_view kMeanings = "\n\t\r\b\f\"\\";
    if (const std::size_t size = std::min<std::size_t>(3, end_of("01234567", 0)); size > 0) {
      const int code = std::stoi(take(Token::Kind::integer, size).text, nullptr, 8);
      if (code > 0xff) throw ScriptError(line_, "an octal escape is over 377");
      return {static_cast<char>(code)};
    }
    if (!has_at(0, kLetters) && !has_at(0, "\n")) return "\\";
    const std::size_t which = kLetters.find(rest_.front());
    skip(1);
    return which == std::string_view::npos ? "" : std::string(1, kMeanings[which]);
  }

  Token take_string() {
    Token token{.kind = Token::Kind::string, .line = line_};
    for (skip(1); !rest_.starts_with('"');) {
      if (rest_.empty()) throw ScriptError(token.line, "a string is never closed");
      const char c = rest_.front();
      skip(1);
      token.text += c == '\\' ? take_escape() : std::string(1, c);
    }
    skip(1);
    return token;
  }

  std::string_view rest_;
  std::size_t line_ = 1;
};

}  // namespace

std::vector<Token> split_script(std::string_view script) {
  Lexer lexer(script);
  std::vector<Token> tokens = {lexer.next()};
  while (tokens.back().kind != Token::Kind::end) tokens.push_back(lexer.next());
  return tokens;
}

}  // namespace judge::ctd
