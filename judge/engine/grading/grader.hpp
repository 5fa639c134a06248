#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/grading/checker.hpp"
#include "engine/grading/engine.hpp"
#include "engine/grading/test_runner.hpp"
#include "engine/toolchain/program.hpp"
#include "result/verdict.hpp"

namespace judge {

struct TestResult {
  std::string name;
  Verdict verdict = Verdict::judge_error;
  std::string reason;  // empty when accepted; see wording.hpp
  Usage usage;
  std::size_t index = 0;  // among the tests that were asked for
  double score = 0;       // if accepted, in a scoring problem
  std::string judge_message;
  bool is_problems_fault = false;  // for JE
};

// The result of a whole that has rules of its own.
struct Scorecard {
  struct Group {
    std::string name;
    Verdict verdict = Verdict::accepted;
    double score = 0;
    std::optional<double> most;
  };

  Group whole;
  std::vector<Group> groups;  // those below secret
  bool has_scores = false;
  bool is_best = true;  // false when a better score is known to exist
};

// All that there is to show about a failing test.
struct Failure {
  std::size_t index = 0;  // into Grade::tests
  TestCase test;
  Blob output, errors;
  std::optional<Mismatch> mismatch;
};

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
  bool is_perfect() const {
    return verdict() == Verdict::accepted && (!scorecard || scorecard->is_best);
  }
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
  // sandbox or of the problem's checker is that test's JE. Throws UserError when that checker does
  // not compile.
  Grade grade(std::span<const TestCase> tests, const GradeOptions& options);

 private:
  void prepare(const TestCase& test);
  TestRun run_test(const TestCase& test, const Limits& limits, std::size_t lane,
                   const std::stop_token& stop);

  Engine& engine_;
  Program program_;
  std::vector<std::optional<Runner>> runners_;
  std::map<std::shared_ptr<const Checking>, TestRunner> test_runners_;
};

}  // namespace judge
