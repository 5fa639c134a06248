// Runs a problem's own solutions on its tests, keeping the results in the cache.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/grading/grader.hpp"
#include "engine/suite/suite.hpp"
#include "setter/verify/finding.hpp"

namespace judge {

// One row of the table of solutions against tests.
struct SolutionRun {
  Solution solution;
  std::string description;  // its first comment
  Limits limits;
  // By the index of the test. Shorter than the suite when it was stopped; empty when it never ran.
  std::vector<TestResult> results;
  bool as_expected = true;
  std::optional<Scorecard> scorecard;
  bool is_compile_error = false;  // and the package expects that

  // That of the first failing test, unless the problem has rules of its own.
  Verdict verdict() const;
  // Null when it never ran.
  const TestResult* slowest() const;
  // Whether some run took at least `time`, or never finished.
  bool took_at_least(Duration time) const;
};

enum class SlowSolutions : std::uint8_t {
  stop_at_first_timeout,
  stop_at_third_timeout,
  run_every_test
};

// In the order of Problem::solutions. One that cannot be read or built is a finding.
std::vector<SolutionRun> run_solutions(Engine& engine, const Problem& problem, SlowSolutions slow,
                                       Findings& findings, const SuiteProgress& on_progress);

}  // namespace judge
