#include "engine/toolchain/python_imports.hpp"

#include <optional>

#include "engine/toolchain/lexer.hpp"

namespace judge {

std::set<fs::path> imported_modules(std::string_view text, const fs::path& package) {
  constexpr std::size_t kMaxPathSize = 1024;
  std::set<fs::path> modules;
  enum class Clause : std::uint8_t { other, from, names, alias } clause = Clause::other;
  fs::path base;    // what stood after `from`
  fs::path module;  // the dotted name so far
  bool is_in_brackets = false;
  Token previous;
  Lexer lexer(text, Syntax::python);
  while (const std::optional<Token> token = lexer.next()) {
    const std::string_view word = token->text;
    const bool starts_line = token->line != previous.line && previous.text != "\\";
    if (word == ";" || word == ")" || (starts_line && !is_in_brackets)) {
      clause = Clause::other;
      is_in_brackets = false;
    }
    if (word == "from") {
      clause = Clause::from;
      module.clear();
    } else if (word == "import") {
      base = module = clause == Clause::from ? module : fs::path();
      for (fs::path path = base; !path.empty(); path = path.parent_path()) modules.insert(path);
      clause = Clause::names;
    } else if (clause == Clause::from && word == "." && previous.text == "from") {
      module = package;
    } else if (clause == Clause::from && word == "." && previous.text == ".") {
      module = module.parent_path();
    } else if (clause == Clause::names && word == "(") {
      is_in_brackets = true;
    } else if (clause == Clause::names && word == "as") {
      clause = Clause::alias;
    } else if ((clause == Clause::names || clause == Clause::alias) && word == ",") {
      clause = Clause::names;
      module = base;
    } else if ((clause == Clause::from || clause == Clause::names) &&
               token->kind == Token::Kind::name && module.native().size() < kMaxPathSize) {
      module /= word;
      if (clause == Clause::names) modules.insert(module);
    }
    previous = *token;
  }
  return modules;
}

}  // namespace judge
