#include "setter/mutate/c_tokens.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"

namespace judge {
namespace {

using Kind = CToken::Kind;

constexpr std::string_view kLongSymbols[] = {"<=>", "<<=", ">>=", "->", "::", "++", "--", "<<",
                                             ">>",  "<=",  ">=",  "==", "!=", "&&", "||", "+=",
                                             "-=",  "*=",  "/=",  "%=", "&=", "|=", "^="};

std::size_t size_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t found = text.find(end, from);
  return found == std::string_view::npos ? text.size() : found + end.size();
}

std::size_t size_while(std::string_view text, const auto& belongs) {
  return std::ranges::find_if_not(text, belongs) - text.begin();
}

// Up to the first `end` that no backslash escapes.
std::size_t size_through_unescaped(std::string_view text, char end) {
  std::size_t size = 1;
  while (size < text.size() && text[size] != end) size += text[size] == '\\' ? 2 : 1;
  return std::min(size + 1, text.size());
}

// Zero when the text starts with a token.
std::size_t size_of_gap(std::string_view text) {
  if (text.starts_with("/*")) return size_through(text, "*/", 2);
  const bool is_directive = text.front() == '#' && !trim(text.substr(1)).starts_with("define");
  if (text.starts_with("//") || is_directive) return size_through_unescaped(text, '\n');
  return is_space(text.front()) ? 1 : 0;
}

CToken token_at(std::string_view text) {
  const char first = text.front();
  if (first == '"' || first == '\'') {
    return {Kind::literal, text.substr(0, size_through_unescaped(text, first))};
  }
  if (is_digit(first)) {
    const auto in_number = [](char c) { return is_word_character(c) || c == '.' || c == '\''; };
    return {Kind::number, text.substr(0, size_while(text, in_number))};
  }
  if (is_word_character(first)) {
    const std::string_view name = text.substr(0, size_while(text, is_word_character));
    if (!name.ends_with('R') || !text.substr(name.size()).starts_with('"')) {
      return {Kind::name, name};
    }
    const std::string closer = ')' + std::string(between(text, "\"", "(")) + '"';
    return {Kind::literal, text.substr(0, size_through(text, closer, name.size()))};
  }
  for (const std::string_view symbol : kLongSymbols) {
    if (text.starts_with(symbol)) return {Kind::symbol, text.substr(0, symbol.size())};
  }
  return {Kind::symbol, text.substr(0, 1)};
}

void pair_brackets(std::vector<CToken>& tokens) {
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
void mark_template_brackets(std::vector<CToken>& tokens, std::size_t first) {
  std::vector<std::size_t> brackets;
  int depth = 0;
  for (std::size_t i = first; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    if (text == "<" || text == ">" || text == ">>") {
      brackets.push_back(i);
      depth += text == "<" ? 1 : -static_cast<int>(text.size());
      if (depth > 0) continue;
      for (const std::size_t bracket : brackets) tokens[bracket].kind = Kind::template_bracket;
      return;
    }
    if (text == "(" && tokens[i].partner != SIZE_MAX) {
      i = tokens[i].partner;
    } else if (tokens[i].kind == Kind::symbol && !is_one_of(text, {"::", ",", "*", "&", "+"})) {
      return;
    }
  }
}

}  // namespace

std::vector<CToken> c_tokens_of(std::string_view source) {
  std::vector<CToken> tokens;
  std::size_t line = 1;
  for (std::size_t offset = 0; offset < source.size();) {
    std::size_t size = size_of_gap(source.substr(offset));
    if (size == 0) {
      CToken& token = tokens.emplace_back(token_at(source.substr(offset)));
      token.offset = offset;
      token.line = line;
      size = token.text.size();
    }
    line += std::ranges::count(source.substr(offset, size), '\n');
    offset += size;
  }
  pair_brackets(tokens);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const bool may_open = tokens[i].text == "<" && tokens[i].kind == Kind::symbol;
    if (may_open && tokens[i - 1].kind == Kind::name) mark_template_brackets(tokens, i);
  }
  return tokens;
}

}  // namespace judge
