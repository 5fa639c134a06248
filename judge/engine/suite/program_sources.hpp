#pragma once

#include <string>

#include "engine/problem/programs.hpp"

namespace judge {

// The file or folder that a plan means by `name`. `where` is the place in the plan. Throws
// UserError.
fs::path find_generator(const ProblemLocation& problem, const std::string& name,
                        const std::string& where, const Languages& languages);

}  // namespace judge
