// Makes fresh tests of a problem: from its generators, or from any text.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/derive/backward_validator.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/suite/problem_programs.hpp"

namespace judge {

// The random choices that a generator of the kit or in Python made; see docs/kit.md.
using Draws = std::vector<std::uint64_t>;

// One run of a generator.
struct Recipe {
  std::string generator;
  std::vector<std::string> arguments;  // all of them, the seed included

  std::string command() const;
};

// The calls to search with: the plan's `stress` list, else those of its secret tests. Without a
// plan, they are the problem's generators.
std::vector<GeneratorCall> search_calls_of(const Problem& problem);

// Each lane may use it from a thread of its own. It caches no run: see CaseStream.
class CaseMaker {
 public:
  // Compiles what is new. Throws UserError for a program that is missing or does not compile; only
  // a validator may be missing.
  CaseMaker(Engine& engine, const ReadyProblem& problem, std::vector<GeneratorCall> calls);

  Engine& engine() const { return engine_; }
  bool has_generators() const { return !calls_.empty(); }
  bool has_validator() const { return !problem_.input_validators.empty(); }
  // Covers all that the cases depend on but the seed.
  std::string key() const;

  // The calls come round-robin, a few cases at a time.
  Recipe recipe_of(std::uint32_t seed, std::size_t index) const;
  // Throws UserError when the generator fails.
  Blob generate(const Recipe& recipe, std::size_t lane);

  struct Drawn {
    Blob input;
    Draws draws;
  };
  // With the given draws, else with the seed's. Nothing when the generator fails or records none.
  std::optional<Drawn> draw(const Recipe& recipe, const Draws* draws, std::size_t lane);

  // Every test that a search runs is made here.
  TestCase test_of(std::string name, Blob input, Blob answer) const;
  // Validates and answers. Throws UserError for an invalid input, and when a program fails on it.
  TestCase answered(const std::string& name, const Blob& input, std::size_t lane);
  // False too when the validator fails on it.
  bool is_valid(const TestCase& test, std::size_t lane);

  // Compiled on first use. Not for a lane's thread.
  BackwardValidator& backward_validator();

 private:
  Engine& engine_;
  const Problem& problem_;
  std::vector<GeneratorCall> calls_;
  ProblemPrograms programs_;
  std::optional<BackwardValidator> backward_;
};

}  // namespace judge
