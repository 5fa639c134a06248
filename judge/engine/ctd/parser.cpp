#include "engine/ctd/parser.hpp"

#include <algorithm>
#include <map>

#include "engine/ctd/lexer.hpp"

namespace judge::ctd {
namespace {

// Trees are built, walked and freed by recursion.
constexpr std::size_t kMaxDepth = 200;

class Parser {
 public:
  Parser(std::string_view text, const Options& options)
      : tokens_(split_script(text)), options_(options) {}

  Script parse() {
    std::vector<Command> commands = block();
    if (peek().kind != Token::Kind::end) fail(peek().text + " belongs to no block");
    commands.push_back({.kind = Command::Kind::end_of_file, .line = peek().line});
    return {std::move(commands), slots_.size()};
  }

 private:
  using Kind = Expression::Kind;

  class Deeper {
   public:
    explicit Deeper(Parser& parser) : depth_(parser.depth_) {
      if (++depth_ > kMaxDepth) parser.fail_as_too_deep();
    }
    Deeper(const Deeper&) = delete;
    ~Deeper() { --depth_; }

   private:
    std::size_t& depth_;
  };

  const Token& peek() const { return tokens_[next_]; }
  [[noreturn]] void fail(const std::string& cause) const { throw ScriptError(peek().line, cause); }
  [[noreturn]] void fail_as_too_deep() const {
    fail("the script nests more than " + std::to_string(kMaxDepth) + " deep");
  }
  [[noreturn]] void fail_for_want_of(const std::string& wanted) const {
    fail("expected " + wanted + ", not " +
         (peek().kind == Token::Kind::end ? "the end of the script" : describe(peek().text)));
  }

  bool accept(std::string_view word) {
    if (!peek().is(word)) return false;
    ++next_;
    return true;
  }

  void expect(const std::string& word) {
    if (!accept(word)) fail_for_want_of(word);
  }

  // Empty when none of them is next.
  std::string accept_any(std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
      if (accept(word)) return std::string(word);
    }
    return {};
  }

  void add_operand(Expression& node, Expression operand) const {
    node.height = std::max(node.height, operand.height + 1);
    if (node.height > 5 * kMaxDepth) fail_as_too_deep();
    node.operands.push_back(std::move(operand));
  }

  Expression joined(Kind kind, std::string symbol, Expression left, Expression right) const {
    Expression node{kind, std::move(symbol)};
    const bool takes_conditions = kind == Kind::conjunction || kind == Kind::disjunction;
    add_operand(node, checked(std::move(left), takes_conditions));
    add_operand(node, checked(std::move(right), takes_conditions));
    return node;
  }

  Expression checked(Expression node, bool as_condition) const {
    if (node.is_condition() == as_condition) return node;
    fail(as_condition ? "a value stands where a condition is needed"
                      : "a condition stands where a value is needed");
  }

  Expression name() {
    if (peek().kind != Token::Kind::variable) fail_for_want_of("a variable");
    const std::string& text = tokens_[next_++].text;
    return {Kind::variable, text, slots_.emplace(text, slots_.size()).first->second};
  }

  Expression variable() {
    Expression node = name();
    if (!accept("[")) return node;
    do {
      add_operand(node, value());
    } while (accept(","));
    expect("]");
    return node;
  }

  std::vector<Expression> names() {
    std::vector<Expression> list = {name()};
    while (accept(",")) list.push_back(name());
    return list;
  }

  Expression call(const std::string& function) {
    Expression node{function == "STRLEN"   ? Kind::length
                    : function == "MATCH"  ? Kind::next_is
                    : function == "UNIQUE" ? Kind::unique
                                           : Kind::in_array};
    expect("(");
    if (node.kind == Kind::unique) {
      node.operands = names();
    } else {
      add_operand(node, value());
    }
    if (node.kind == Kind::in_array) {
      expect(",");
      add_operand(node, variable());
    }
    expect(")");
    return node;
  }

  Expression constant() {
    const Token& token = peek();
    Expression node{.value = token.text};
    try {
      if (token.kind == Token::Kind::integer) {
        // As in the original, a leading zero makes it octal.
        const bool is_octal =
            token.text.starts_with('0') && token.text.find_first_of("89") == std::string::npos;
        node.value = is_octal ? Integer(token.text) : parse_integer(token.text);
      } else if (token.kind == Token::Kind::real) {
        node.value = parse_float(token.text, options_.max_bits);
      } else if (token.kind != Token::Kind::string) {
        fail_for_want_of("a value");
      }
    } catch (const BadOperation& error) {
      fail(error.what());
    }
    ++next_;
    return node;
  }

  // Brackets may hold a value or a condition, so both have one grammar, and are told apart after.
  Expression atom() {
    const Deeper deeper(*this);
    if (accept("(")) {
      Expression inner = logic();
      expect(")");
      return inner;
    }
    if (accept("-")) return joined(Kind::arithmetic, "-", {}, power());
    if (accept("ISEOF")) return {Kind::at_end};
    if (const std::string function = accept_any({"STRLEN", "MATCH", "UNIQUE", "INARRAY"});
        !function.empty())
      return call(function);
    return peek().kind == Token::Kind::variable ? variable() : constant();
  }

  Expression chain(std::initializer_list<std::string_view> symbols,
                   Expression (Parser::*operand)()) {
    Expression left = (this->*operand)();
    for (std::string symbol; !(symbol = accept_any(symbols)).empty();) {
      left = joined(Kind::arithmetic, symbol, std::move(left), (this->*operand)());
    }
    return left;
  }

  // Unlike in mathematics, 2^3^2 is (2^3)^2.
  Expression power() { return chain({"^"}, &Parser::atom); }
  Expression product() { return chain({"*", "/", "%"}, &Parser::power); }
  Expression sum() { return chain({"+", "-"}, &Parser::product); }

  Expression comparison() {
    // The original's grammar lets ! take all that follows it.
    if (accept("!")) {
      const Deeper deeper(*this);
      Expression node{Kind::negation};
      add_operand(node, condition());
      return node;
    }
    Expression left = sum();
    const std::string symbol = accept_any({"<", "<=", ">", ">=", "==", "!="});
    if (symbol.empty()) return left;
    return joined(Kind::comparison, symbol, std::move(left), sum());
  }

  // && binds no tighter than ||.
  Expression logic() {
    Expression left = comparison();
    for (std::string symbol; !(symbol = accept_any({"&&", "||"})).empty();) {
      left = joined(symbol == "&&" ? Kind::conjunction : Kind::disjunction, symbol, std::move(left),
                    comparison());
    }
    return left;
  }

  Expression value() { return checked(sum(), false); }
  Expression condition() { return checked(logic(), true); }

  void read_match(Command& command, std::size_t values) {
    for (std::size_t i = 0; i < values; ++i) {
      if (i > 0) expect(",");
      command.arguments.push_back(value());
    }
    if (command.kind == Command::Kind::string || !accept(",")) return;
    command.target = variable();
    if (command.kind != Command::Kind::real || !accept(",")) return;
    const std::string form = accept_any({"FIXED", "SCIENTIFIC"});
    if (form.empty()) fail_for_want_of("FIXED or SCIENTIFIC");
    command.form = form == "FIXED" ? FloatForm::fixed : FloatForm::scientific;
  }

  void read_assignments(Command& command) {
    do {
      command.arguments.push_back(variable());
      expect("=");
      command.arguments.push_back(value());
    } while (accept(","));
  }

  void read_loop_head(Command& loop, bool counts) {
    if (counts) {
      loop.target = variable();
      expect(",");
    }
    loop.arguments.push_back(loop.kind == Command::Kind::repeat ? value() : condition());
    if (!accept(",")) return;
    loop.other.push_back(head());
    if (loop.other.front().kind >= Command::Kind::repeat) fail("a block cannot be a separator");
  }

  // A command without its block.
  Command head() {
    using enum Command::Kind;
    static const std::map<std::string_view, Command::Kind> kinds = {
        {"SPACE", space},      {"NEWLINE", newline}, {"EOF", end_of_file}, {"INT", integer},
        {"FLOAT", real},       {"FLOATP", real},     {"STRING", string},   {"REGEX", regex},
        {"ASSERT", assertion}, {"SET", set},         {"UNSET", unset},     {"REP", repeat},
        {"REPI", repeat},      {"WHILE", loop},      {"WHILEI", loop},     {"IF", branch}};
    const Deeper deeper(*this);
    const Token& word = peek();
    if (word.kind != Token::Kind::keyword || !kinds.contains(word.text))
      fail_for_want_of("a command");
    ++next_;
    Command command{kinds.at(word.text), word.line};
    if (command.kind <= end_of_file) return command;
    expect("(");
    if (command.kind <= regex)
      read_match(command, word.text == "FLOATP" ? 4 : command.kind <= real ? 2 : 1);
    if (command.kind == assertion || command.kind == branch)
      command.arguments.push_back(condition());
    if (command.kind == set) read_assignments(command);
    if (command.kind == unset) command.arguments = names();
    if (command.kind == repeat || command.kind == loop)
      read_loop_head(command, word.text.ends_with('I'));
    expect(")");
    return command;
  }

  std::vector<Command> block() {
    const Deeper deeper(*this);
    std::vector<Command> commands;
    while (peek().kind != Token::Kind::end && !peek().is("END") && !peek().is("ELSE")) {
      Command& command = commands.emplace_back(head());
      if (command.kind < Command::Kind::repeat) continue;
      command.body = block();
      if (command.kind == Command::Kind::branch && accept("ELSE")) command.other = block();
      if (!accept("END"))
        fail_for_want_of("the END of the block on line " + std::to_string(command.line));
    }
    return commands;
  }

  const std::vector<Token> tokens_;
  const Options& options_;
  std::size_t next_ = 0;
  std::size_t depth_ = 0;
  std::map<std::string, std::size_t> slots_;
};

}  // namespace

Script parse_script(std::string_view text, const Options& options) {
  return Parser(text, options).parse();
}

void check_syntax(std::string_view script) {
  parse_script(script, {});
}

}  // namespace judge::ctd
