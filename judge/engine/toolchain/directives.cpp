#include "engine/toolchain/directives.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace judge {
namespace {

bool is_comment(const Token& token) {
  return token.kind == Token::Kind::comment;
}

// Whether a compiler may see this line end where the lexer does not, or not where it does.
bool has_doubtful_end(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  return trim_end(line).ends_with('\\') || contains(line, "?\?/") || contains(line, "\r") ||
         line.find('\0') != std::string_view::npos;
}

// A quote in a directive need not start a literal.
bool is_doubtful(const Token& token) {
  return token.is_open_comment() || token.kind == Token::Kind::literal || token.text == "\"" ||
         token.text == "'";
}

// The lines that silence Visual Studio mean nothing to GCC or its headers.
bool is_harmless(const Directive& directive) {
  const std::string_view operand = directive.first_operand();
  if (directive.name == "pragma") return operand == "warning";
  return directive.name == "define" &&
         is_one_of(operand, {"_CRT_SECURE_NO_WARNINGS", "_CRT_SECURE_NO_DEPRECATE"});
}

// Empty unless the directive is `include <HEADER>` and no more.
std::string_view system_header_of(const Directive& directive, std::string_view text) {
  const std::vector<Token>& parts = directive.operands;
  if (directive.name != "include" || directive.first_operand() != "<" || parts.back().text != ">") {
    return {};
  }
  return text.substr(parts.front().end(), parts.back().offset - parts.front().end());
}

// None unless the operand at that index starts one.
std::optional<HeaderName> header_name_at(const Directive& directive, std::size_t index,
                                         std::string_view text) {
  if (index >= directive.operands.size()) return std::nullopt;
  const std::size_t offset = directive.operands[index].offset;
  const std::string_view rest = text.substr(offset, directive.operands.back().end() - offset);
  const bool is_quoted = rest.starts_with('"');
  const std::string_view name = is_quoted ? between(rest, "\"", "\"") : between(rest, "<", ">");
  if (name.empty() || !(is_quoted || rest.starts_with('<'))) return std::nullopt;
  return HeaderName{std::string(name), is_quoted, offset};
}

}  // namespace

std::optional<Directive> directive_in(const std::vector<Token>& line) {
  auto token = std::ranges::find_if_not(line, is_comment);
  if (token == line.end() || token->text != "#") return std::nullopt;
  Directive directive;
  while (++token != line.end()) {
    if (is_comment(*token)) continue;
    if (directive.name.empty()) {
      directive.name = token->text;
    } else {
      directive.operands.push_back(*token);
    }
  }
  return directive;
}

void Conditionals::follow(const Directive& directive) {
  const std::string_view name = directive.name;
  if (name == "if") {
    open(Branch::unknown);
  } else if (name == "ifdef" || name == "ifndef") {
    const bool holds = defined_.contains(directive.first_operand()) == (name == "ifdef");
    open(holds ? Branch::taken : Branch::skipped);
  } else if (!open_.empty() && (name == "else" || name == "elif")) {
    open(close() == Branch::skipped && name == "else" ? Branch::taken : Branch::unknown);
  } else if (!open_.empty() && name == "endif") {
    close();
  } else if (name == "define" && is_compiled()) {
    defined_.insert(directive.first_operand());
  }
}

void Conditionals::open(Branch branch) {
  open_.push_back(branch);
  if (branch != Branch::taken) ++doubtful_;
}

Conditionals::Branch Conditionals::close() {
  const Branch branch = open_.back();
  open_.pop_back();
  if (branch != Branch::taken) --doubtful_;
  return branch;
}

std::vector<std::string> quoted_includes(std::string_view text) {
  std::vector<std::string> names;
  if (!contains(text, "\"")) return names;
  Lexer lexer(text, Syntax::c);
  for (std::vector<Token> line; !(line = lexer.next_line()).empty();) {
    const std::optional<Directive> directive = directive_in(line);
    if (!directive || !directive->name.starts_with("include")) continue;
    const std::string_view name = between(directive->first_operand(), "\"", "\"");
    if (!name.empty()) names.emplace_back(name);
  }
  return names;
}

std::vector<HeaderName> header_names(std::string_view text) {
  std::vector<HeaderName> names;
  std::multimap<std::string_view, HeaderName> macros;
  Lexer lexer(text, Syntax::c);
  for (std::vector<Token> line; !(line = lexer.next_line()).empty();) {
    const std::optional<Directive> directive = directive_in(line);
    if (!directive || !is_one_of(directive->name, {"define", "include"})) continue;
    const bool is_define = directive->name == "define";
    const std::optional<HeaderName> name = header_name_at(*directive, is_define ? 1 : 0, text);
    if (is_define) {
      if (name) macros.emplace(directive->first_operand(), *name);
    } else if (name) {
      names.push_back(*name);
    } else {
      while (auto macro = macros.extract(directive->first_operand())) {
        names.push_back(std::move(macro.mapped()));
      }
    }
  }
  std::ranges::sort(names, {}, &HeaderName::offset);
  return names;
}

std::vector<Include> leading_includes(std::string_view text,
                                      const std::vector<std::string>& known) {
  std::vector<Include> block;
  Lexer lexer(text, Syntax::c);
  std::size_t checked = 0;
  std::size_t line_number = 0;
  for (std::vector<Token> line;
       block.size() < known.size() && !(line = lexer.next_line()).empty();) {
    const std::optional<Directive> directive = directive_in(line);
    const bool is_testlib =
        directive && directive->name == "include" && directive->operands.size() == 1 &&
        directive->first_operand() == "\"testlib.h\"" && !line.back().is_open_comment();
    if (!is_testlib && std::ranges::any_of(line, is_doubtful)) break;
    for (; checked < line.back().end(); ++line_number) {
      const std::size_t end = std::min(text.find('\n', checked), text.size());
      if (has_doubtful_end(text.substr(checked, end - checked))) return block;
      checked = end + 1;
    }
    if (std::ranges::all_of(line, is_comment)) continue;
    if (!directive) break;
    if (is_harmless(*directive)) continue;
    const std::string_view header = is_testlib ? kTestlib : system_header_of(*directive, text);
    if (!is_one_of(header, known)) break;
    block.push_back({std::string(header), line_number});
    if (is_testlib) break;
  }
  return block;
}

}  // namespace judge
