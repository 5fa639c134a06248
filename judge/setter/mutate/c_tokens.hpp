// C and C++ source as tokens that know their places, for editing it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace judge {

struct CToken {
  enum class Kind : std::uint8_t { name, number, literal, symbol, template_bracket };
  Kind kind = Kind::symbol;
  std::string_view text;  // a view into the source
  std::size_t offset = 0;
  std::size_t line = 1;
  std::size_t partner = SIZE_MAX;  // of (, [ and {, and their closers: the other's index

  std::size_t end() const { return offset + text.size(); }
};

// Without comments, and without directives other than #define.
std::vector<CToken> c_tokens_of(std::string_view source);

}  // namespace judge
