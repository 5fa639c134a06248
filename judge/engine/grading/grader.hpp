#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/diagnosis/sanitized_program.hpp"
#include "engine/grading/checker.hpp"
#include "engine/grading/engine.hpp"
#include "engine/grading/test_runner.hpp"
#include "engine/toolchain/runner_pool.hpp"
#include "result/result.hpp"
#include "result/verdict.hpp"

namespace judge {

// All that is known about a failing test.
struct Failure {
  std::size_t index = 0;  // into Grade::tests
  TestCase test;
  Blob output, errors;
  std::optional<Mismatch> mismatch;
  std::optional<CrashCause> sanitizer_fault;
  bool passes_without_sanitizers = false;
};

// What running tests gives. judge() makes a Result of it.
struct Grade {
  // In the suite's order. It ends early when GradeOptions::stop_after says so, and has gaps only
  // where grade_problem() passed over the rest of a group.
  std::vector<TestResult> tests;
  std::optional<Failure> first_failure;
  std::optional<Scorecard> scorecard;

  Verdict verdict() const {
    if (scorecard) return scorecard->whole.verdict;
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
  // The same, for each result that will be in the Grade, in the suite's order.
  std::function<void(const TestResult&)> on_result;
  // Runs each test a second time, on the same bytes. A fault that it finds makes the test RTE. It
  // must have as many lanes as the grader.
  SanitizedProgram* sanitized = nullptr;
};

// The limits as the problem states them.
Limits limits_of(const Problem& problem);
// What a solution in that language may use.
Limits limits_of(const Problem& problem, const Language& language);
// An output like the answer is never too long, even with CRLF or spare spaces.
Limits with_room_for(const Blob& answer, Limits limits);
CompileLimits compile_limits_of(const Problem& problem);

// What a test that ran with more time would have got under `limits`.
TestResult under_time_limit(TestResult result, const Limits& limits);

// Runs one program on tests, side by side. A lane's sandbox is set up on first use and kept for
// later calls. For one caller at a time.
class Grader {
 public:
  // No `lanes` means all of the engine's.
  Grader(Engine& engine, Program program, std::size_t lanes = 0);

  // The result depends neither on the number of lanes nor on which test ends first. A fault of the
  // sandbox or of the problem's checker is that test's JE. Throws UserError when that checker does
  // not compile.
  Grade grade(std::span<const TestCase> tests, const GradeOptions& options);

  // Runs an interactive test that has failed once more, to record it. None if it now ends
  // otherwise.
  std::optional<std::string> dialogue_of(const TestCase& test, const Limits& limits,
                                         Verdict verdict);

 private:
  void add_test_runner(const TestCase& test);
  TestResult grade_test(const TestCase& test, const GradeOptions& options, std::size_t lane,
                        const std::stop_token& stop, Failure& failure);
  TestRun run_test(const TestCase& test, const Limits& limits, std::size_t lane,
                   const std::stop_token& stop);

  Engine& engine_;
  RunnerPool runners_;
  std::map<std::shared_ptr<const Checking>, TestRunner> test_runners_;
};

}  // namespace judge
