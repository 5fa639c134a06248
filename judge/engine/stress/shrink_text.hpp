// Shrinking by edits to the text, which only a validator makes safe. It works on any input.
#pragma once

#include "engine/stress/trials.hpp"

namespace judge {

// Cuts parts out of a failing input and lowers its values, until no single edit keeps it failing.
void shrink_text(Trials& trials, const std::string& failing);

// Leaves such a dead end: walks among failing inputs of the same size, and tries the cuts at each.
// It ends after `patience` steps without a shorter input. The walk is seeded, so it repeats.
void wander(Trials& trials, std::size_t patience);

}  // namespace judge
