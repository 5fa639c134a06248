#include "engine/toolchain/code.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/toolchain/directives.hpp"
#include "engine/toolchain/lexer.hpp"

namespace judge {
namespace {

void blank_out(std::string& code, const Token& token) {
  std::replace_if(
      &code[token.offset], &code[token.end()], [](char c) { return c != '\n'; }, ' ');
}

}  // namespace

std::string code_of(std::string_view text, Syntax syntax, Strings strings) {
  std::string code(text);
  Conditionals conditionals;
  Lexer lexer(text, syntax);
  for (std::vector<Token> line; !(line = lexer.next_line()).empty();) {
    if (syntax == Syntax::c) {
      if (const std::optional<Directive> directive = directive_in(line))
        conditionals.follow(*directive);
    }
    for (const Token& token : line) {
      if (!conditionals.is_compiled() || token.kind == Token::Kind::comment ||
          (token.kind == Token::Kind::literal && strings == Strings::blank)) {
        blank_out(code, token);
      }
    }
  }
  return code;
}

std::vector<std::string> tokens_of(std::string_view code) {
  std::vector<std::string> tokens;
  Lexer lexer(code, Syntax::plain);
  while (const std::optional<Token> token = lexer.next()) tokens.emplace_back(token->text);
  return tokens;
}

std::string without_blanks(std::string_view text) {
  std::string packed(text);
  std::erase_if(packed, [](char c) { return is_space(c) && c != '\n'; });
  return packed;
}

std::size_t line_with(std::string_view code, std::string_view phrase) {
  const auto spaced = [](std::string_view text) { return ' ' + join(tokens_of(text), " ") + ' '; };
  const std::string wanted = spaced(phrase);
  const std::string packed = without_blanks(phrase);
  std::size_t number = 0;
  for (const std::string& line : split_lines(code)) {
    ++number;
    if (contains(without_blanks(line), packed) && contains(spaced(line), wanted)) return number;
  }
  return 0;
}

}  // namespace judge
