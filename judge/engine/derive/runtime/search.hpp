#pragma once

#include <optional>

#include "plan.hpp"
#include "structure.hpp"

namespace judge::derive {

struct Found {
  Plan plan;
  Outcome outcome;
  bool is_full_scale = false;  // whether its sizes were drawn as large as the plan allows
};

// Draws with `start`, then repairs the plan from each failed check until the validator accepts. It
// always goes on from the attempt that got furthest. `budget` is in the steps of Outcome::cost.
std::optional<Found> search(const Structure& structure, const Plan& start, const Flavour& flavour,
                            Int budget);

// The plan without the rules that the search took up on its way, but that are not needed.
Plan pruned(const Structure& structure, Plan plan, Flavour flavour);

// The plan without the bounds that may hold only for the sizes with which it was found.
Plan for_another_scale(Plan plan);

}  // namespace judge::derive
