// Compiles mutants and runs the suite on them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "setter/mutate/mutant.hpp"

namespace judge {

enum class MutantOutcome : std::uint8_t {
  not_compiled,
  duplicate,  // the same binary as the original, or as an earlier mutant
  killed,
  survived
};

class MutantTester;

// What became of each mutant is cached, so after a change to the suite only those run again whose
// killer has gone, or that survived.
class SuiteTrial {
 public:
  // `on_done` is called after each mutant of run(), never from two threads at once.
  SuiteTrial(Engine& engine, const Problem& problem, std::function<void()> on_done);
  ~SuiteTrial();

  std::vector<MutantOutcome> run(std::span<const Mutant> mutants);

  // For mutants that run() has killed: the tests that kill each, among its likely killers if it has
  // any. Nothing for one that more than `most` tests kill, or that is slow to run.
  std::vector<std::optional<std::vector<std::size_t>>> killers(std::span<const Mutant> mutants,
                                                               std::size_t most);

 private:
  Engine& engine_;
  const Problem& problem_;
  std::function<void()> on_done_;
  std::map<const Original*, std::unique_ptr<MutantTester>> testers_;
};

}  // namespace judge
