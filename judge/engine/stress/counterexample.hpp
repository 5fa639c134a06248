#pragma once

#include <optional>
#include <span>

#include "engine/grading/grader.hpp"

namespace judge {

// A test that a program fails, and how.
struct Counterexample {
  TestResult result;
  Failure failure;

  const Blob& input() const { return failure.test.input; }
  bool is_timeout() const { return result.verdict == Verdict::time_limit_exceeded; }
  // As if it had been the only test.
  Grade as_grade() const;
};

struct Attempt {
  std::size_t ran = 0;  // tests, the failing one included
  std::optional<Counterexample> found;
};

// Grades up to the first failure. Past the deadline it stops, though not before one test has run.
// Throws SystemError in place of a JE.
Attempt first_failure(Grader& grader, std::span<const TestCase> tests, const Limits& limits,
                      Clock::time_point deadline = Clock::time_point::max());

// `limits` with no more time than is plenty for a program that should need about `usual`. A timeout
// under them proves nothing.
Limits hurried(Limits limits, Duration usual);

}  // namespace judge
