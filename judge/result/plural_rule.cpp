#include "result/plural_rule.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

// By precedence climbing, over C's operators.
class RuleReader {
 public:
  using Value = std::uint64_t;

  RuleReader(std::string_view rule, Value n) : rest_(rule), n_(n) {}

  Value conditional() {
    const Value condition = binary(0);
    if (!take("?")) return condition;
    const Value if_true = conditional();
    take(":");
    const Value if_false = conditional();
    return condition != 0 ? if_true : if_false;
  }

 private:
  struct Operator {
    std::string_view symbol;
    int level;
    Value (*apply)(Value, Value);
  };

  bool take(std::string_view symbol) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(symbol.size());
    return true;
  }

  const Operator* take_operator(int min_level) {
    static constexpr Operator kOperators[] = {
        {"||", 0, [](Value a, Value b) -> Value { return a != 0 || b != 0; }},
        {"&&", 1, [](Value a, Value b) -> Value { return a != 0 && b != 0; }},
        {"==", 2, [](Value a, Value b) -> Value { return a == b; }},
        {"!=", 2, [](Value a, Value b) -> Value { return a != b; }},
        {"<=", 3, [](Value a, Value b) -> Value { return a <= b; }},
        {">=", 3, [](Value a, Value b) -> Value { return a >= b; }},
        {"<", 3, [](Value a, Value b) -> Value { return a < b; }},
        {">", 3, [](Value a, Value b) -> Value { return a > b; }},
        {"+", 4, [](Value a, Value b) { return a + b; }},
        {"-", 4, [](Value a, Value b) { return a - b; }},
        {"*", 5, [](Value a, Value b) { return a * b; }},
        {"/", 5, [](Value a, Value b) { return b == 0 ? 0 : a / b; }},
        {"%", 5, [](Value a, Value b) { return b == 0 ? 0 : a % b; }}};
    for (const Operator& candidate : kOperators) {
      if (candidate.level >= min_level && take(candidate.symbol)) return &candidate;
    }
    return nullptr;
  }

  Value binary(int min_level) {
    Value value = operand();
    while (const Operator* next = take_operator(min_level)) {
      value = next->apply(value, binary(next->level + 1));
    }
    return value;
  }

  Value operand() {
    if (take("n")) return n_;
    if (take("!")) return operand() == 0 ? 1 : 0;
    Value value = 0;
    if (take("(")) {
      value = conditional();
      take(")");
      return value;
    }
    for (; !rest_.empty() && is_digit(rest_.front()); rest_.remove_prefix(1)) {
      value = 10 * value + (rest_.front() - '0');
    }
    return value;
  }

  std::string_view rest_;
  Value n_;
};

}  // namespace

std::uint64_t plural_form(std::string_view rule, std::uint64_t n) {
  return RuleReader(rule, n).conditional();
}

}  // namespace judge
