// What is left of a source when its names, layout and comments are taken away.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/toolchain/language.hpp"

namespace judge {

// A short run of tokens.
struct Fingerprint {
  std::uint32_t hash = 0;
  std::uint32_t begin = 0, end = 0;  // in the text
};

// One for each token that starts a run, in the order of the text.
std::vector<Fingerprint> fingerprints_of(std::string_view text, Syntax syntax);

}  // namespace judge
