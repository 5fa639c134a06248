#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/judging/solution_runs.hpp"
#include "setter/verify/finding.hpp"

namespace judge {

struct VerifyOptions {
  SlowSolutions slow_solutions = SlowSolutions::stop_at_third_timeout;
  Finding::Severity time_margins = Finding::Severity::error;
  // From any thread, but never from two at once. `total` is 0 for work that has no steps.
  std::function<void(const Message& activity, std::size_t done, std::size_t total)> on_progress =
      [](const Message&, std::size_t, std::size_t) {};
};

struct Verification {
  ProblemLocation location;
  std::optional<Problem> problem;  // none when it cannot be read
  std::vector<SolutionRun> solutions;
  std::vector<Finding> findings;
  Duration time{};

  std::size_t errors() const;
  std::size_t warnings() const { return findings.size() - errors(); }
};

// Every fault of the problem is a finding. Only the judge's and the machine's are thrown.
Verification verify_problem(Engine& engine, const ProblemLocation& location,
                            const VerifyOptions& options = {});

// The part of that which asks whether the tests are valid, and are what the plan makes. Throws
// UserError for a problem that cannot be read.
std::vector<Finding> check_tests_alone(Engine& engine, const ProblemLocation& location,
                                       const SuiteProgress& on_progress);

}  // namespace judge
