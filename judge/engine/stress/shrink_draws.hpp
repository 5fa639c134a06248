// Shrinking by the random choices of a generator, whose inputs are valid whatever it draws.
#pragma once

#include "engine/stress/trials.hpp"

namespace judge {

// `recipe` made the best input so far. It tries at most `budget` lists of draws, and does nothing
// for a generator that records none.
void shrink_draws(Trials& trials, const Recipe& recipe, std::size_t budget);

}  // namespace judge
