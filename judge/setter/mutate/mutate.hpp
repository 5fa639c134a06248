// Measures a suite by the wrong programs that it lets through.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/grading/engine.hpp"
#include "engine/stress/counterexample.hpp"

namespace judge {

enum class MutateStep : std::uint8_t { preparing, testing, searching, shrinking, adding };

struct MutateOptions {
  Duration search_time = std::chrono::seconds(30);  // for all the survivors together
  std::size_t max_mutants = 250;
  std::uint32_t seed = 1;
  bool add = false;
  // `total` is 0 for a step that has no parts.
  std::function<void(MutateStep step, std::size_t done, std::size_t total)> on_progress =
      [](MutateStep, std::size_t, std::size_t) {};
};

// A mutant that passes the suite.
struct Escape {
  fs::path file;
  std::size_t line = 0;
  Message change;
  std::string code;       // that line, after the change
  std::size_t cases = 0;  // the fresh ones that it ran on
  // A gap has one. Several gaps may have the same input.
  std::optional<Counterexample> counterexample;
};

struct MutationTest {
  ProblemLocation problem;
  std::size_t solutions = 0;
  std::size_t tests = 0;
  std::size_t changes = 0;       // all single ones that could be made, plus `combinations`
  std::size_t combinations = 0;  // of a change and a reordering, that were tried
  std::size_t not_compiled = 0;
  std::size_t duplicates = 0;
  std::size_t killed = 0;
  std::vector<Escape> gaps;
  std::vector<Escape> undecided;
  bool has_generators = true;
  std::size_t added = 0;  // tests

  std::size_t mutants() const { return killed + gaps.size() + undecided.size(); }
};

// With `add`, the gaps' inputs go into the plan, and the tests are generated. Throws UserError for
// a fault of the problem, such as an accepted solution that fails.
MutationTest mutate(Engine& engine, const ProblemLocation& location, const MutateOptions& options);

}  // namespace judge
