// Small changes to a C or C++ source, of the kinds that people make by mistake.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace judge {

struct Mutation {
  std::size_t line = 0;
  Message change;  // "<= to <"
  std::size_t offset = 0;
  std::size_t size = 0;
  std::string replacement;

  // Every line keeps its number.
  std::string applied_to(std::string_view source) const;
};

// In the order of the source. Some may not compile, or may change nothing.
std::vector<Mutation> mutations_of(std::string_view source);

}  // namespace judge
