#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/stress/counterexample.hpp"
#include "engine/toolchain/source.hpp"
#include "setter/mutate/mutations.hpp"

namespace judge {

// An accepted solution that is being mutated.
struct Original {
  fs::path file;  // the main one
  Source source;
  Limits limits;
  Program program;
  Duration slowest{};  // of its runs on the suite
};

struct Mutant {
  const Original* original = nullptr;
  Mutation mutation;
  std::vector<std::size_t> likely_killers;  // tests, which run first

  Source source() const;
};

// As first_failure() under the original's real limits, though not always the first. Tests run under
// hurried limits, so a mutant that loops on some and is wrong on others costs little. Only a run
// under the real limits counts as a timeout.
Attempt catch_mutant(Grader& grader, const Original& original, std::span<const TestCase> tests,
                     Clock::time_point deadline = Clock::time_point::max());

}  // namespace judge
