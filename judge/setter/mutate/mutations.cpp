#include "setter/mutate/mutations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "setter/mutate/brackets.hpp"

namespace judge {
namespace {

using Kind = Token::Kind;

struct Swap {
  std::string_view from, to;
};

constexpr Swap kSwaps[] = {{"++", "--"},          {"--", "++"},      {"break", "continue"},
                           {"continue", "break"}, {"true", "false"}, {"false", "true"},
                           {"min", "max"},        {"max", "min"}};

// For an operator between two operands.
constexpr Swap kBinarySwaps[] = {{"<", "<="},  {"<", "+ 1 <"}, {"<=", "<"},  {"<=", "- 1 <="},
                                 {">", ">="},  {">", "- 1 >"}, {">=", ">"},  {">=", "+ 1 >="},
                                 {"==", "!="}, {"!=", "=="},   {"&&", "||"}, {"||", "&&"},
                                 {"+", "-"},   {"-", "+"},     {"+=", "-="}, {"-=", "+="}};

class Mutator : PairedTokens {
 public:
  explicit Mutator(std::string_view source) : PairedTokens(source) {}

  std::vector<Mutation> all() {
    int depth = 0;
    for (std::size_t i = 0; i < size(); ++i) {
      depth += (text(i) == "{" ? 1 : 0) - (text(i) == "}" ? 1 : 0);
      swap_token(i);
      if (token(i).kind == Kind::number) shift_number(i);
      if (text(i) == "!") replace(i, i + 1, "", msg("drop {}", "!"));
      if (text(i) == "if") fix_condition(i + 1);
      if ((text(i) == "&&" || text(i) == "||") && follows_operand(i)) drop_operands(i);
      if (text(i) == "[") swap_indices(i);
      if (depth > 0) drop_statement(i);
    }
    std::ranges::stable_sort(mutations_, {}, &Mutation::line);
    return std::move(mutations_);
  }

 private:
  void replace(std::size_t first, std::size_t end, std::string replacement, Message change) {
    mutations_.push_back({token(first).line, std::move(change), token(first).offset,
                          span(first, end).size(), std::move(replacement)});
  }
  void replace(std::size_t i, std::string_view to) {
    replace(i, i + 1, std::string(to), msg("{} to {}", text(i), to));
  }

  bool follows_operand(std::size_t i) const {
    if (i == 0 || is_one_of(text(i - 1), {"return", "case", "operator", "auto"})) return false;
    return token(i - 1).kind != Kind::symbol || is_one_of(text(i - 1), {")", "]", "++", "--"});
  }

  void swap_token(std::size_t i) {
    for (const Swap& swap : kSwaps) {
      if (swap.from == text(i)) replace(i, swap.to);
    }
    if (!token(i).is_punctuation() || !follows_operand(i)) return;
    for (const Swap& swap : kBinarySwaps) {
      if (swap.from == text(i)) replace(i, swap.to);
    }
  }

  void shift_number(std::size_t i) {
    const std::string digits = replace_all(text(i), "'", "");
    const std::size_t end = std::min(digits.find_first_of("uUlL"), digits.size());
    const std::optional<std::int64_t> value = parse_integer(digits.substr(0, end));
    if (!value || *value == INT64_MAX || (end > 1 && digits.front() == '0')) return;
    replace(i, std::to_string(*value + 1) + digits.substr(end));
    // A zero is often a mere first value, for which one mutant is enough.
    if (*value > 0) replace(i, std::to_string(*value - 1) + digits.substr(end));
  }

  void fix_condition(std::size_t open) {
    const std::size_t close = partner(open);
    if (text(open) != "(" || close == SIZE_MAX || close == open + 1) return;
    for (const char* truth : {"false", "true"}) {
      replace(open + 1, close, truth[0] == 't' ? "1" : "0",
              msg("if ({}) to if ({})", quote(open + 1, close), truth));
    }
  }

  bool ends_operand(std::size_t i, std::string_view connective) const {
    return i >= size() || text(i) == connective ||
           is_one_of(text(i), {"||", "?", ":", ",", ";", "=", "return"});
  }

  // The right operand goes, and so does the left one of the first && or || in a chain.
  void drop_operands(std::size_t i) {
    std::size_t end = i + 1;
    while (!ends_operand(end, text(i)) && partner(end) > end) end = after(end);
    if (end > i + 1) replace(i, end, "", msg("drop {}", quote(i, end)));

    std::size_t first = i;
    while (!ends_operand(first - 1, text(i))) {
      const std::size_t other = partner(first - 1);
      if (other != SIZE_MAX && other >= first) break;
      first = other == SIZE_MAX ? first - 1 : other;
    }
    if (first < i && text(first - 1) != text(i)) {
      replace(first, i + 1, "", msg("drop {}", quote(first, i + 1)));
    }
  }

  void swap_indices(std::size_t open) {
    const std::size_t close = partner(open);
    if (close == SIZE_MAX || text(close + 1) != "[" || partner(close + 1) == SIZE_MAX) return;
    const std::size_t end = partner(close + 1) + 1;
    if (span(open, close + 1) == span(close + 1, end) || close == open + 1) return;
    replace(open, end, fmt::format("{}{}", span(close + 1, end), span(open, close + 1)),
            msg("swap {} and {}", quote(open, close + 1), quote(close + 1, end)));
  }

  // The one statement of an `if` is left to fix_condition().
  bool starts_statement(std::size_t i) const {
    if (text(i - 1) == ")") return is_one_of(text(partner(i - 1) - 1), {"for", "while"});
    return is_one_of(text(i - 1), {";", "{", "}", "else"});
  }

  // Declarations stay, since what follows would not compile.
  void drop_statement(std::size_t i) {
    if (!starts_statement(i)) return;
    if (!starts_action(i) && !is_one_of(text(i), {"break", "continue"})) return;
    const std::size_t end = semicolon_from(i);
    if (end != SIZE_MAX) replace(i, end, "", msg("drop {}", quote(i, end + 1)));
  }

  std::vector<Mutation> mutations_;
};

}  // namespace

std::string Mutation::applied_to(std::string_view source) const {
  const auto lost_lines =
      std::ranges::count(source.substr(offset, size), '\n') - std::ranges::count(replacement, '\n');
  return fmt::format("{}{}{}{}", source.substr(0, offset), replacement,
                     std::string(std::max<std::ptrdiff_t>(lost_lines, 0), '\n'),
                     source.substr(offset + size));
}

std::vector<Mutation> mutations_of(std::string_view source) {
  return Mutator(source).all();
}

}  // namespace judge
