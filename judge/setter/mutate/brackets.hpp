// C and C++ tokens with their brackets paired, for editing a source.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/toolchain/lexer.hpp"

namespace judge {

struct PairedToken : Token {
  std::size_t partner = SIZE_MAX;  // of (, [ and {, and their closers: the other's index
  bool is_template_bracket = false;

  bool is_punctuation() const { return kind == Kind::symbol && !is_template_bracket; }
};

// Without comments, and without directives other than #define.
std::vector<PairedToken> paired_tokens_of(std::string_view source);

}  // namespace judge
