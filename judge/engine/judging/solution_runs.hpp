#pragma once

// Judges a problem's own solutions on all its tests, keeping the tests' results in the cache.

#include <optional>
#include <vector>

#include "engine/judging/prepare.hpp"
#include "engine/suite/suite.hpp"
#include "result/result.hpp"

namespace judge {

// One row of the table of solutions against tests.
struct SolutionRun {
  Solution solution;
  std::string description;  // its first comment
  // Its tests are fewer than the problem's when it was stopped, and none when it never ran. It is
  // CE only where the package expects that.
  Result result;
  std::optional<Fault> fault;  // why it never ran, or has no score
  bool as_expected = true;
  bool needed_pypy = false;  // CPython was too slow, and the result is PyPy's

  // Null when it never ran.
  const TestResult* slowest() const;
  // Whether some run took at least `time`, or never finished.
  bool took_at_least(Duration time) const;
};

enum class SlowSolutions : std::uint8_t {
  stop_at_first_timeout,
  stop_at_third_timeout,  // or at the first wait of one that must be slow
  run_every_test
};

// In the order of Problem::solutions. Throws UserError when the checker does not compile.
std::vector<SolutionRun> run_solutions(Engine& engine, const ReadyProblem& problem,
                                       SlowSolutions slow, const SuiteProgress& on_progress = {});

}  // namespace judge
