#include "engine/toolchain/code.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool is_name_character(char c) {
  return is_word_character(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

// Zero unless the text starts with a comment.
std::size_t comment_length(std::string_view text, Syntax syntax) {
  if (text.starts_with(syntax == Syntax::python ? "#" : "//")) {
    return std::min(text.find('\n'), text.size());
  }
  if (syntax == Syntax::python || !text.starts_with("/*")) return 0;
  const std::size_t end = text.find("*/", 2);
  return end == kNowhere ? text.size() : end + 2;
}

// Zero unless the text starts with a literal. A quote that its line does not close, as in 1'000 or
// a Rust lifetime, starts none.
std::size_t literal_length(std::string_view text) {
  if (text.front() != '"' && text.front() != '\'') return 0;
  const bool is_long = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view quote = text.substr(0, is_long ? 3 : 1);
  for (std::size_t i = quote.size(); i < text.size() && (is_long || text[i] != '\n'); ++i) {
    if (text.substr(i).starts_with(quote)) return i + quote.size();
    if (text[i] == '\\') ++i;
  }
  return 0;
}

// Follows #ifdef and #ifndef. Neither branch of any other condition is known to be compiled.
std::string without_doubtful_lines(std::string_view code) {
  enum class Branch : std::uint8_t { taken, skipped, unknown };
  std::vector<std::string> defined = {"ONLINE_JUDGE", "BOJ", "__GNUC__", "__linux__"};
  std::vector<Branch> open;
  std::string kept;
  for (const std::string& line : split_lines(code)) {
    std::vector<std::string> words;
    if (trim(line).starts_with('#')) words = tokens_of(trim(line).substr(1));
    words.resize(2);
    const std::string& directive = words[0];
    if (directive == "if") open.push_back(Branch::unknown);
    if (directive == "ifdef" || directive == "ifndef") {
      const bool holds = is_one_of(words[1], defined) == (directive == "ifdef");
      open.push_back(holds ? Branch::taken : Branch::skipped);
    }
    if (!open.empty() && (directive == "else" || directive == "elif")) {
      const bool follows = directive == "else" && open.back() == Branch::skipped;
      open.back() = follows ? Branch::taken : Branch::unknown;
    }
    if (!open.empty() && directive == "endif") open.pop_back();
    if (std::ranges::all_of(open, [](Branch branch) { return branch == Branch::taken; })) {
      if (directive == "define") defined.push_back(words[1]);
      kept += line;
    }
    kept += '\n';
  }
  return kept;
}

}  // namespace

std::string code_of(std::string_view text, Syntax syntax, Strings strings) {
  std::string code(text);
  if (syntax == Syntax::plain) return code;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t comment = comment_length(text.substr(at), syntax);
    const std::size_t length = comment != 0 ? comment : literal_length(text.substr(at));
    if (comment != 0 || strings == Strings::blank) {
      std::ranges::replace_if(
          &code[at], &code[at] + length, [](char c) { return c != '\n'; }, ' ');
    }
    at += std::max<std::size_t>(length, 1);
  }
  return syntax == Syntax::c ? without_doubtful_lines(code) : code;
}

std::vector<std::string> tokens_of(std::string_view code) {
  std::vector<std::string> tokens;
  while (!code.empty()) {
    const std::size_t name = std::ranges::find_if_not(code, is_name_character) - code.begin();
    const std::size_t length = std::max<std::size_t>(name, 1);
    if (!is_space(code.front())) tokens.emplace_back(code.substr(0, length));
    code.remove_prefix(length);
  }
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

std::vector<std::string> quoted_includes(std::string_view text) {
  std::vector<std::string> names;
  for (const std::string& line : split_lines(text)) {
    const std::size_t mark = line.find('#');
    if (mark == kNowhere) continue;
    const std::string_view directive = trim(std::string_view(line).substr(mark + 1));
    const std::string_view name = between(directive, "\"", "\"");
    if (directive.starts_with("include") && !name.empty()) names.emplace_back(name);
  }
  return names;
}

}  // namespace judge
