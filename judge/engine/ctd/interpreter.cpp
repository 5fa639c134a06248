#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "engine/ctd/ctd.hpp"
#include "engine/ctd/parser.hpp"

namespace judge::ctd {
namespace {

using Index = std::vector<Integer>;  // empty for a plain variable

struct Variable {
  std::map<Index, Value> elements;
  std::optional<std::multiset<Value, ValueLess>> values;  // kept from the first INARRAY on
};

class Interpreter {
 public:
  Interpreter(const Script& script, std::string_view input, const Options& options)
      : script_(script),
        options_(options),
        input_(input, options.whitespace_ok),
        variables_(script.variables) {}

  std::optional<std::string> run() {
    try {
      run(script_.commands);
      return std::nullopt;
    } catch (const Invalid& invalid) {
      return input_.place() + ": " + invalid.what() + " (line " + std::to_string(line_) +
             " of the script)";
    } catch (const BadOperation& error) {
      throw ScriptError(line_, error.what());
    }
  }

 private:
  using Kind = Expression::Kind;

  template <class T>
  T evaluate_as(const Expression& expression, const char* kind) {
    Value value = evaluate(expression);
    if (T* wanted = std::get_if<T>(&value)) return std::move(*wanted);
    throw BadOperation(describe(value) + " is not " + kind);
  }
  Integer integer(const Expression& expression) {
    return evaluate_as<Integer>(expression, "an integer");
  }
  std::string string(const Expression& expression) {
    return evaluate_as<std::string>(expression, "a string");
  }

  Index index_of(const Expression& variable) {
    Index index;
    index.reserve(variable.operands.size());
    for (const Expression& operand : variable.operands) index.push_back(integer(operand));
    return index;
  }

  Variable& defined(const Expression& name) {
    Variable& variable = variables_[name.slot];
    if (variable.elements.empty()) throw BadOperation(name.symbol + " has no value");
    return variable;
  }

  void assign(const Expression& target, const Value& value) {
    Index index = index_of(target);
    Variable& variable = variables_[target.slot];
    const auto [place, is_new] = variable.elements.try_emplace(std::move(index), value);
    if (variable.values) {
      if (!is_new) variable.values->erase(variable.values->find(place->second));
      variable.values->insert(value);
    }
    if (!is_new) place->second = value;
  }

  Value evaluate(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands;
    if (expression.kind == Kind::constant) return expression.value;
    if (expression.kind == Kind::length) return Integer(string(operands[0]).size());
    if (expression.kind == Kind::arithmetic) {
      return compute(expression.symbol.front(), evaluate(operands[0]), evaluate(operands[1]),
                     options_.max_bits);
    }
    const std::map<Index, Value>& elements = defined(expression).elements;
    const auto found = elements.find(index_of(expression));
    if (found == elements.end())
      throw BadOperation(expression.symbol + " has no value at that index");
    return found->second;
  }

  static int order_of(const Value& left, const Value& right) {
    if (std::holds_alternative<std::string>(left) == std::holds_alternative<std::string>(right))
      return compare(left, right);
    throw BadOperation("a string cannot be compared with a number");
  }

  bool are_unique(const std::vector<Expression>& names) {
    const std::map<Index, Value>& first = defined(names.front()).elements;
    std::vector<std::vector<const Value*>> tuples(first.size());
    for (const Expression& name : names) {
      const std::map<Index, Value>& elements = defined(name).elements;
      const auto same_index = [](const auto& one, const auto& other) {
        return one.first == other.first;
      };
      if (!std::ranges::equal(first, elements, same_index))
        throw Invalid(names.front().symbol + " and " + name.symbol + " have different indices");
      auto tuple = tuples.begin();
      for (const auto& [index, value] : elements) (tuple++)->push_back(&value);
    }
    const auto is_less = [](const auto& one, const auto& other) {
      return std::ranges::lexicographical_compare(
          one, other, [](const Value* a, const Value* b) { return compare(*a, *b) < 0; });
    };
    std::ranges::sort(tuples, is_less);
    return std::ranges::adjacent_find(tuples, std::not_fn(is_less)) == tuples.end();
  }

  static bool is_in_array(const Value& value, Variable& variable) {
    if (!variable.values) {
      variable.values.emplace();
      for (const auto& [index, element] : variable.elements) variable.values->insert(element);
    }
    return variable.values->contains(value);
  }

  bool holds(const Expression& condition) {
    const std::vector<Expression>& operands = condition.operands;
    switch (condition.kind) {
      case Kind::negation:
        return !holds(operands[0]);
      case Kind::conjunction:
        return holds(operands[0]) && holds(operands[1]);
      case Kind::disjunction:
        return holds(operands[0]) || holds(operands[1]);
      case Kind::at_end:
        return input_.at_end();
      case Kind::next_is:
        return input_.next_is_one_of(string(operands[0]));
      case Kind::unique:
        return are_unique(operands);
      case Kind::in_array:
        return is_in_array(evaluate(operands[0]), defined(operands[1]));
      default:
        const int order = order_of(evaluate(operands[0]), evaluate(operands[1]));
        if (condition.symbol == "!=") return order != 0;
        return condition.symbol.find(order < 0 ? '<' : order > 0 ? '>' : '=') != std::string::npos;
    }
  }

  static Value within(Value number, const Value& low, const Value& high) {
    if (order_of(number, low) >= 0 && order_of(number, high) <= 0) return number;
    throw Invalid(describe(number) + " is not from " + describe(low) + " to " + describe(high));
  }

  Value read_float(const Command& command) {
    const std::vector<Expression>& arguments = command.arguments;
    const Input::Float number = input_.take_float(command.form);
    if (arguments.size() == 4) {
      const Integer fewest = integer(arguments[2]);
      const Integer most = integer(arguments[3]);
      if (fewest < 0 || fewest > most)
        throw BadOperation("no number of decimals is from " + describe(fewest) + " to " +
                           describe(most));
      if (!number.is_normalized)
        throw Invalid("one digit other than 0 must stand before the point");
      if (number.decimals < fewest || number.decimals > most) {
        throw Invalid("it has " + std::to_string(number.decimals) + " decimals, not from " +
                      describe(fewest) + " to " + describe(most));
      }
    }
    Fraction value;
    try {
      value = parse_float(number.text, options_.max_bits);
    } catch (const BadOperation&) {
      throw Invalid("its exponent is too large");
    }
    return within(value, evaluate(arguments[0]), evaluate(arguments[1]));
  }

  void run_loop(const Command& loop) {
    const bool is_counted = loop.kind == Command::Kind::repeat;
    if (loop.target) assign(*loop.target, Integer(0));
    const Integer count = is_counted ? integer(loop.arguments[0]) : Integer(0);
    if (count < 0 || count > UINT32_MAX)
      throw BadOperation("cannot repeat " + describe(count) + " times");
    for (std::uint64_t round = 0; is_counted ? round < count : holds(loop.arguments[0]);) {
      if (round > 0) run(loop.other);
      run(loop.body);
      step(loop);
      ++round;
      if (loop.target) assign(*loop.target, Integer(round));
    }
  }

  void step(const Command& command) {
    line_ = command.line;
    if (++steps_ > options_.max_steps) throw BadOperation("the script runs too long");
  }

  void keep(const Command& command, const Value& value) {
    if (command.target) assign(*command.target, value);
  }

  void run(const Command& command) {
    const std::vector<Expression>& arguments = command.arguments;
    switch (command.kind) {
      case Command::Kind::space:
        return input_.take_space();
      case Command::Kind::newline:
        return input_.take_newline();
      case Command::Kind::end_of_file:
        return input_.take_end();
      case Command::Kind::integer:
        return keep(command, within(parse_integer(input_.take_integer()), integer(arguments[0]),
                                    integer(arguments[1])));
      case Command::Kind::real:
        return keep(command, read_float(command));
      case Command::Kind::string:
        return input_.take_string(string(arguments[0]));
      case Command::Kind::regex:
        return keep(command, std::string(input_.take_match(string(arguments[0]))));
      case Command::Kind::assertion:
        if (!holds(arguments[0])) throw Invalid("an assertion fails");
        return;
      case Command::Kind::set:
        for (std::size_t i = 0; i < arguments.size(); i += 2)
          assign(arguments[i], evaluate(arguments[i + 1]));
        return;
      case Command::Kind::unset:
        for (const Expression& name : arguments) variables_[name.slot] = {};
        return;
      case Command::Kind::branch:
        return run(holds(arguments[0]) ? command.body : command.other);
      default:
        return run_loop(command);
    }
  }

  void run(const std::vector<Command>& commands) {
    for (const Command& command : commands) {
      step(command);
      run(command);
    }
  }

  const Script& script_;
  const Options& options_;
  Input input_;
  std::vector<Variable> variables_;
  std::size_t line_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace

std::optional<std::string> validate(std::string_view script, std::string_view input,
                                    const Options& options) {
  return Interpreter(parse_script(script, options), input, options).run();
}

}  // namespace judge::ctd
