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

namespace kit {

class Validator {
 public:
  template <std::integral Int>
  Int integer(std::string_view name, Int low, Int high, int line = __builtin_LINE()) {
    return static_cast<Int>(judge_derive::integer(line, std::string(name).c_str(), low, high, 0));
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

  template <std::integral Value, std::integral Int>
  void bound(std::string_view /*name*/, Value value, Int low, Int high,
             int line = __builtin_LINE()) {
    const bool holds = std::cmp_greater_equal(value, low) && std::cmp_less_equal(value, high);
    holds ? judge_derive::passed(line) : judge_derive::failed(line);
  }

  void reject(const std::string& /*reason*/, int line = __builtin_LINE()) const {
    judge_derive::failed(line);
  }
};

template <class Validate>
int run_validator(Validate validate) {
  Validator validator;
  validate(validator);
  judge_derive::finish();
  return 0;
}

}  // namespace kit
