// Tries the mutants that few tests kill in other orders of search, where those tests may miss them.
#pragma once

#include <optional>
#include <vector>

#include "setter/mutate/reorderings.hpp"
#include "setter/mutate/suite_trial.hpp"

namespace judge {

struct Change {
  Mutant mutant;
  std::vector<Reordering> orders;  // for a reordering: its own, then the others of the same thing
  std::optional<MutantOutcome> outcome;  // once it has been tried
};

// The single changes, in the order of the source.
std::vector<Change> changes_of(const Original& original);

// Combines killed changes with the reorderings that passed the suite. Returns the combinations that
// it tried, which are at most `allowed`.
std::vector<Change> try_combinations(SuiteTrial& trial, const std::vector<Change>& changes,
                                     std::size_t allowed);

}  // namespace judge
