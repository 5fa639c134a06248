// Looks for an input on which a program and the reference differ, and shrinks it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "engine/judging/judge.hpp"
#include "engine/stress/counterexample.hpp"

namespace judge {

struct StressProgress {
  enum class Step : std::uint8_t { compiling, preparing, testing, searching, shrinking };
  Step step = Step::compiling;
  std::size_t cases = 0;
  Duration time{};
  std::uint64_t bytes = 0;  // of the smallest failing input so far
};

struct StressOptions {
  Duration search_time = std::chrono::seconds(10);
  Duration shrink_time = std::chrono::seconds(8);
  std::uint32_t seed = 1;
  fs::path generator;                    // replaces the problem's own
  const Build* earlier_build = nullptr;  // as in JudgingPolicy
  std::function<void(const StressProgress&)> on_progress = [](const StressProgress&) {};
};

struct Stress {
  // On the shrunk counterexample alone. It has no evidence when none was found.
  Result result;
  std::uint32_t seed = 1;
  std::size_t suite_tests = 0;
  std::size_t fresh_cases = 0;
  std::size_t distinct_cases = 0;  // among the fresh ones
  std::size_t derived_cases = 0;   // beside them
  Message obstacle_to_deriving;    // for a problem that has a validator
  bool has_generators = true;
  Duration search_time{};
  Duration shrink_time{};

  std::optional<Counterexample> counterexample;
  std::string found_on;  // the name of the test that failed first
  std::uint64_t found_bytes = 0;
  std::optional<std::string> explanation;  // for the caller to fill in
};

// What a search assumes when the call gives a reference and a generator, but no problem.
Problem unknown_problem();

// Runs the tests that `problem` has, then fresh cases from its generators and its validator. Throws
// UserError for a fault of the problem's programs, unless a case before it has failed.
Stress stress(Engine& engine, const ReadyProblem& problem, const Source& source,
              const StressOptions& options);

}  // namespace judge
