// Stands in for kit/validator.hpp, so that a validator writes an input where it would read one.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge_derive.h"
#include "numbers.hpp"

namespace kit {

class Validator {
 public:
  explicit Validator(std::vector<std::string> arguments = {}) : arguments_(std::move(arguments)) {}

  template <std::integral Int>
  Int argument(std::string_view key, Int fallback) const {
    for (const std::string& word : arguments_) {
      if (word.starts_with(std::string(key) + '=')) return std::atoll(&word[key.size() + 1]);
    }
    return fallback;
  }

  template <std::integral Int>
  Int integer(std::string_view name, Int low, Int high, int line = __builtin_LINE()) {
    return static_cast<Int>(judge_derive::integer(line, std::string(name).c_str(), low, high, 0));
  }

  template <detail::Deduced..., std::integral Low, std::integral High>
  requires(!std::same_as<Low, High>) auto integer(std::string_view name, Low low, High high,
                                                  int line = __builtin_LINE()) {
    return integer<detail::Wider<Low, High>>(name, low, high, line);
  }

  template <std::integral Low, std::integral High>
  auto integers(std::string_view name, std::size_t count, Low low, High high,
                int line = __builtin_LINE()) {
    std::vector<detail::Wider<Low, High>> values;
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0) space();
      values.push_back(integer(name, low, high, line));
    }
    newline();
    return values;
  }

  double real(std::string_view name, double low, double high, int decimals,
              int line = __builtin_LINE()) {
    const long long units = judge_derive::integer(
        line, std::string(name).c_str(), detail::to_decimal(low, decimals).units,
        detail::to_decimal(high, decimals).units, decimals);
    return Decimal{units, decimals}.value();
  }

  std::string word(std::string_view name, std::size_t length, std::string_view alphabet,
                   int line = __builtin_LINE()) {
    return word(name, length, length, alphabet, line);
  }

  std::string word(std::string_view name, std::size_t shortest, std::size_t longest,
                   std::string_view alphabet, int line = __builtin_LINE()) {
    std::string pattern = "[";
    for (const char letter : alphabet) pattern += {'\\', letter};
    pattern += "]{" + std::to_string(shortest) + ',' + std::to_string(longest) + '}';
    return judge_derive::token(line, std::string(name).c_str(), pattern.c_str(), false);
  }

  void space() { judge_derive::separator(' '); }
  void newline() { judge_derive::separator('\n'); }

  template <std::integral Value, std::integral Int, std::integral High>
  void bound(std::string_view /*name*/, Value value, Int low, High high,
             int line = __builtin_LINE()) {
    const bool holds = std::cmp_greater_equal(value, low) && std::cmp_less_equal(value, high);
    holds ? judge_derive::passed(line) : judge_derive::failed(line);
  }

  void reject(const std::string& /*reason*/, int line = __builtin_LINE()) const {
    judge_derive::failed(line);
  }

 private:
  std::vector<std::string> arguments_;
};

template <class Validate>
int run_validator(int argc, const char* const* argv, Validate validate) {
  Validator validator(std::vector<std::string>(argv + 1, argv + argc));
  validate(validator);
  judge_derive::finish();
  return 0;
}

template <class Validate>
int run_validator(Validate validate) {
  Validator validator;
  validate(validator);
  judge_derive::finish();
  return 0;
}

}  // namespace kit
