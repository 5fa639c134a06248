#include "setter/mutate/brackets.hpp"

#include <optional>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/directives.hpp"

namespace judge {
namespace {

using Kind = Token::Kind;

void pair_brackets(std::vector<PairedToken>& tokens) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != Kind::symbol) continue;
    if (contains("([{", tokens[i].text)) open.push_back(i);
    if (!contains(")]}", tokens[i].text) || open.empty()) continue;
    tokens[i].partner = open.back();
    tokens[open.back()].partner = i;
    open.pop_back();
  }
}

// A < opens template arguments if a > closes it with nothing between that a type could not hold.
void mark_template_brackets(std::vector<PairedToken>& tokens, std::size_t first) {
  std::vector<std::size_t> brackets;
  int depth = 0;
  for (std::size_t i = first; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    if (text == "<" || text == ">" || text == ">>") {
      brackets.push_back(i);
      depth += text == "<" ? 1 : -static_cast<int>(text.size());
      if (depth > 0) continue;
      for (const std::size_t bracket : brackets) tokens[bracket].is_template_bracket = true;
      return;
    }
    if (text == "(" && tokens[i].partner != SIZE_MAX) {
      i = tokens[i].partner;
    } else if (tokens[i].is_punctuation() && !is_one_of(text, {"::", ",", "*", "&", "+"})) {
      return;
    }
  }
}

std::vector<PairedToken> paired_tokens_of(std::string_view source) {
  std::vector<PairedToken> tokens;
  Lexer lexer(source, Syntax::c);
  for (std::vector<Token> line; !(line = lexer.next_line()).empty();) {
    const std::optional<Directive> directive = directive_in(line);
    if (directive && directive->name != "define") continue;
    for (const Token& token : line) {
      if (token.kind != Kind::comment) tokens.push_back({token});
    }
  }
  pair_brackets(tokens);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const bool may_open = tokens[i].text == "<" && tokens[i].is_punctuation();
    if (may_open && tokens[i - 1].kind == Kind::name) mark_template_brackets(tokens, i);
  }
  return tokens;
}

}  // namespace

PairedTokens::PairedTokens(std::string_view source)
    : source_(source), tokens_(paired_tokens_of(source)) {}

std::string_view PairedTokens::span(std::size_t first, std::size_t end) const {
  return source_.substr(tokens_[first].offset, tokens_[end - 1].end() - tokens_[first].offset);
}

std::string PairedTokens::quote(std::size_t first, std::size_t end) const {
  return printable_line(join(split_words(span(first, end)), " "), 60);
}

bool PairedTokens::starts_action(std::size_t i) const {
  if (is_one_of(text(i), {"++", "--", "("})) return true;
  if (is_one_of(text(i), {"if", "for", "while", "switch", "return", "else", "do"})) return false;
  std::size_t after_name = i + 1;
  while (text(after_name) == "::") after_name += 2;
  return tokens_[i].kind == Kind::name &&
         is_one_of(text(after_name), {"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "++",
                                      "--", ".", "->", "(", "[", "<<", ">>"});
}

std::size_t PairedTokens::semicolon_from(std::size_t i) const {
  for (; i < size() && partner(i) > i; i = after(i)) {
    if (text(i) == ";") return i;
  }
  return SIZE_MAX;
}

}  // namespace judge
