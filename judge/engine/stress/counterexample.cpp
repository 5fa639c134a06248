#include "engine/stress/counterexample.hpp"

#include <algorithm>

namespace judge {

Grade Counterexample::as_grade() const {
  Grade grade{{result}, failure};
  grade.tests.front().index = grade.first_failure->index = 0;
  return grade;
}

Attempt first_failure(Grader& grader, std::span<const TestCase> tests, const Limits& limits,
                      Clock::time_point deadline) {
  const auto is_last = [&](const TestResult& result) {
    return result.verdict != Verdict::accepted || Clock::now() >= deadline;
  };
  Grade grade = grader.grade(tests, {.limits = limits, .stop_after = is_last});
  Attempt attempt{.ran = grade.tests.size()};
  if (!grade.first_failure) return attempt;
  const TestResult& result = grade.tests[grade.first_failure->index];
  if (result.verdict == Verdict::judge_error) throw SystemError("", result.reason);
  attempt.found = {result, std::move(*grade.first_failure)};
  return attempt;
}

Limits hurried(Limits limits, Duration usual) {
  limits.cpu_time = std::min(limits.cpu_time, 4 * usual + std::chrono::milliseconds(50));
  return limits;
}

}  // namespace judge
