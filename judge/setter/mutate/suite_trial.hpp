// Compiles mutants and runs the suite on them.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "setter/mutate/mutant.hpp"

namespace judge {

struct SuiteTrial {
  std::size_t not_compiled = 0;
  std::size_t duplicates = 0;  // the same binary as the original, or as an earlier mutant
  std::size_t killed = 0;
  std::vector<Mutant> survivors;
};

// The mutants are all of one original. What became of each is cached, so after a change to the
// suite only those run again whose killer has gone, or that survived. `on_done` is called after
// each mutant, never from two threads at once.
SuiteTrial try_on_suite(Engine& engine, const Problem& problem, std::span<const Mutant> mutants,
                        const std::function<void()>& on_done);

}  // namespace judge
