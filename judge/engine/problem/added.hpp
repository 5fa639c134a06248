// Where the problems from `judge add` are kept: each is a plain folder, named for its id.
#pragma once

#include <vector>

#include "engine/problem/location.hpp"

namespace judge {

// $XDG_DATA_HOME/judge/added, else ~/.local/share/judge/added; empty when there is no home.
fs::path added_problems_folder();

std::vector<ProblemLocation> added_problems();
bool is_added(const ProblemLocation& location);

}  // namespace judge
