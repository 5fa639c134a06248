#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "grading/checker.hpp"
#include "grading/engine.hpp"
#include "grading/verdict.hpp"
#include "toolchain/program.hpp"

namespace judge {

struct TestResult {
  std::string name;
  Verdict verdict = Verdict::judge_error;
  std::string reason;  // empty when accepted; see wording.hpp
  Usage usage;
};

// All that there is to show about a failing test.
struct Failure {
  std::size_t index = 0;  // into Grade::tests
  TestCase test;
  Blob output, errors;
  std::optional<Mismatch> mismatch;
};

struct Grade {
  // In the suite's order, with no gaps. It ends early when GradeOptions::stop_after says so.
  std::vector<TestResult> tests;
  std::optional<Failure> first_failure;

  Verdict verdict() const {
    return first_failure ? tests[first_failure->index].verdict : Verdict::accepted;
  }
  std::size_t passed() const;
};

struct GradeOptions {
  Limits limits;
  // Whether to leave out the tests after this one. It sees the results in the suite's order, so it
  // may count them. Null runs every test.
  std::function<bool(const TestResult&)> stop_after = [](const TestResult& result) {
    return result.verdict != Verdict::accepted;
  };
  // Called after each test, from any thread but never from two at once.
  std::function<void(std::size_t done, std::size_t total)> on_progress;
};

// The limits as the problem states them.
Limits limits_of(const Problem& problem);
// What a solution in that language may use.
Limits limits_of(const Problem& problem, const Language& language);
CompileLimits compile_limits_of(const Problem& problem);

// Runs one program on tests, side by side. A lane's sandbox is set up on first use and kept for
// later calls. For one caller at a time.
class Grader {
 public:
  // No `lanes` means all of the engine's.
  Grader(Engine& engine, Program program, std::size_t lanes = 0);

  // The result depends neither on the number of lanes nor on which test ends first. A fault of the
  // sandbox is that test's JE.
  Grade grade(std::span<const TestCase> tests, const GradeOptions& options);

 private:
  RunResult run(const TestCase& test, const Limits& limits, std::size_t lane,
                const std::stop_token& stop);

  Engine& engine_;
  Program program_;
  std::vector<std::optional<Runner>> runners_;
};

}  // namespace judge
