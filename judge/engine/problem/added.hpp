// Where the problems from `judge add` are kept: each is a plain folder, named for its id.
#pragma once

#include <vector>

#include "engine/problem/problem.hpp"

namespace judge {

// $XDG_DATA_HOME/judge/added, else ~/.local/share/judge/added; empty when there is no home.
fs::path added_problems_folder();

std::vector<ProblemLocation> added_problems();
bool is_added(const ProblemLocation& location);

// Gives a collection's problem the tests, programs and settings of ProblemLocation::additions.
void take_additions(Problem& problem);

// Where the user's own tests and settings for the problem go. The folder may not exist yet. Empty
// for a package, which judge does not change.
fs::path folder_for_additions(const Problem& problem);

}  // namespace judge
