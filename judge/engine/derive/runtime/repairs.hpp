#pragma once

#include "plan.hpp"
#include "structure.hpp"

namespace judge::derive {

// Plans that may get past the check at which `plan` failed. The likeliest come first, and those
// that leave the values most varied.
std::vector<Plan> repairs_of(const Structure& structure, const Plan& plan, const Outcome& failure);

// Plans with a smaller size. Most checks pass when that is 1, so these are the last resort.
std::vector<Plan> retreats_of(const Structure& structure, const Plan& plan, const Outcome& failure);

}  // namespace judge::derive
