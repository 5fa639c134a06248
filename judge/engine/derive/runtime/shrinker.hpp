// Smaller inputs like a given one. The trace of its reads shows which number counts which items,
// and the validator, run backwards on what is left of the trace, writes the input anew.
#pragma once

#include <functional>
#include <string>

#include "attempt.hpp"

namespace judge::derive {

// Goes through the input's cuts from the one numbered `first`, the largest first, until `sink`
// returns false. It hears only of valid inputs that are shorter.
void make_cuts(const std::string& input, std::size_t first,
               const std::function<bool(std::size_t number, const std::string& text)>& sink);

}  // namespace judge::derive
