// Shrinking by the structure that the validator's reads show, so that no cut is a guess.
#pragma once

#include "engine/stress/trials.hpp"

namespace judge {

// It does nothing for a validator that cannot be run backwards.
void shrink_by_trace(Trials& trials);

}  // namespace judge
