#pragma once

#include "engine/suite/suite.hpp"

namespace judge {

// Has the reference talk to the interactor on each of the suite's samples, and adds the dialogues
// to its other files. A failure is added to its faults.
void add_sample_dialogues(Engine& engine, const Problem& problem, Suite& suite);

}  // namespace judge
