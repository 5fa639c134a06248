#pragma once

#include "cli/command.hpp"
#include "contestant/identify/identify.hpp"
#include "result/progress.hpp"

namespace judge {

// The problem that FILE is found to solve. On a terminal, the user breaks a tie.
Identity choose_problem(const Invocation& call, const Source& source, const Overrides& overrides,
                        ProgressLine& line);

// Shows the engine's progress on that line.
Progress progress_on(ProgressLine& line);

}  // namespace judge
