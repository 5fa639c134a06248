// Searches fresh cases for inputs that catch the mutants which pass the suite.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/stress/case_stream.hpp"
#include "setter/mutate/mutant.hpp"

namespace judge {

struct Survivor {
  Mutant mutant;
  Program program;
  std::size_t cases = 0;  // that it has run on
  std::optional<Counterexample> caught;
};

// Tries each survivor on the mirror images of its likely killers. It needs a validator.
void hunt_in_mirrors(CaseMaker& maker, const Problem& problem, std::vector<Survivor>& survivors);

// All that are not yet caught see the same cases, and share the time evenly. It ends early once all
// are.
void hunt(CaseStream& stream, std::vector<Survivor>& survivors, Duration time,
          const std::function<void(Duration spent)>& on_progress);

}  // namespace judge
