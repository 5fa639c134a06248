#include "engine/grading/grader.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "engine/grading/test_text.hpp"
#include "engine/grading/wording.hpp"

namespace judge {
namespace {

// Takes results in any order, and settles them in the suite's.
class ResultCollector {
 public:
  ResultCollector(std::size_t count, const GradeOptions& options)
      : options_(options), waiting_(count) {}

  // Requested once the results so far make every unfinished test needless.
  std::stop_token stop_token() const { return stop_.get_token(); }

  void record(TestResult result, Failure evidence) {
    const std::lock_guard lock(mutex_);
    if (stop_.stop_requested()) return;
    const std::size_t index = evidence.index;
    std::optional<Failure>& first = grade_.first_failure;
    if (result.verdict != Verdict::accepted && (!first || index < first->index)) {
      first = std::move(evidence);
    }
    waiting_[index] = std::move(result);
    settle();
    if (options_.on_progress) options_.on_progress(++done_, waiting_.size());
  }

  Grade finish() {
    if (grade_.first_failure && grade_.first_failure->index >= grade_.tests.size()) {
      grade_.first_failure.reset();
    }
    return std::move(grade_);
  }

 private:
  void settle() {
    while (grade_.tests.size() < waiting_.size()) {
      std::optional<TestResult>& next = waiting_[grade_.tests.size()];
      if (!next) return;
      grade_.tests.push_back(std::move(*next));
      if (options_.on_result) options_.on_result(grade_.tests.back());
      if (options_.stop_after && options_.stop_after(grade_.tests.back())) {
        stop_.request_stop();
        return;
      }
    }
  }

  const GradeOptions& options_;
  std::mutex mutex_;
  std::stop_source stop_;
  std::vector<std::optional<TestResult>> waiting_;
  std::size_t done_ = 0;
  Grade grade_;
};

}  // namespace

std::size_t Grade::passed() const {
  return std::ranges::count(tests, Verdict::accepted, &TestResult::verdict);
}

Limits limits_of(const Problem& problem) {
  return {.cpu_time = problem.limits.time,
          .memory_bytes = problem.limits.memory_mib * kMiB,
          .output_bytes = problem.limits.output_mib * kMiB};
}

Limits limits_of(const Problem& problem, const Language& language) {
  Limits limits = limits_of(problem);
  if (problem.allowances == Allowances::none) return limits;
  const Allowance& allowance = language.baekjoon_allowance;
  const double memory = static_cast<double>(limits.memory_bytes) * allowance.memory_factor;
  limits.cpu_time = scaled(limits.cpu_time, allowance.time_factor) + allowance.extra_time;
  limits.memory_bytes = static_cast<std::uint64_t>(memory) + allowance.extra_memory_bytes;
  return limits;
}

CompileLimits compile_limits_of(const Problem& problem) {
  return {.cpu_time = problem.limits.compilation_time,
          .memory_bytes = problem.limits.compilation_memory_mib * kMiB};
}

Grader::Grader(Engine& engine, Program program, std::size_t lanes)
    : engine_(engine), program_(std::move(program)), runners_(lanes != 0 ? lanes : engine.jobs()) {}

void Grader::prepare(const TestCase& test) {
  test_runners_.try_emplace(test.checking, engine_, test.checking, runners_.size());
  if (test.output_validator_args.empty() || (test.checking && !test.checking->is_default())) return;
  const fs::path& file = test.input.path();
  parse_checker_flags(test.output_validator_args, file.empty() ? test.name : display_path(file));
}

Grade Grader::grade(std::span<const TestCase> tests, const GradeOptions& options) {
  for (const TestCase& test : tests) prepare(test);
  ResultCollector collector(tests.size(), options);
  const std::stop_token stop = collector.stop_token();

  parallel_for(tests.size(), runners_.size(), [&](std::size_t index, std::size_t lane) {
    if (stop.stop_requested()) return;
    const TestCase& test = tests[index];
    TestResult result{.name = test.name, .index = index};
    Failure evidence{.index = index};
    try {
      TestRun trial = run_test(test, options.limits, lane, stop);
      result.usage = trial.run;
      result.verdict = verdict_of(trial.run);
      result.reason =
          describe_ending(trial.run, options.limits, trial.run.errors, program_.main_file);
      if (trial.run.succeeded() && !trial.checked.accepted) {
        result.verdict = Verdict::wrong_answer;
        result.reason = trial.checked.reason;
      }
      result.score = trial.score;
      result.judge_message = std::move(trial.checked.judge_message);
      evidence.mismatch = std::move(trial.mismatch);
      evidence.output = std::move(trial.run.output);
      evidence.errors = std::move(trial.run.errors);
    } catch (const SystemError& error) {
      runners_[lane].reset();
      test_runners_.at(test.checking).release(lane);
      result.verdict = Verdict::judge_error;
      result.reason = printable_line(Error(error.where(), error.cause()).what(), 500);
      result.is_problems_fault = dynamic_cast<const ToolFailure*>(&error) != nullptr;
    }
    if (result.verdict != Verdict::accepted) evidence.test = test;
    if (evidence.mismatch) evidence.test.answer = without_byte_order_mark(test.answer);
    collector.record(std::move(result), std::move(evidence));
  });
  return collector.finish();
}

TestRun Grader::run_test(const TestCase& test, const Limits& limits, std::size_t lane,
                         const std::stop_token& stop) {
  std::optional<Runner>& runner = runners_[lane];
  if (!runner) runner.emplace(engine_.sandbox(), program_);
  TestRunner& test_runner = test_runners_.at(test.checking);
  {
    const auto beside_others = engine_.run_gate().enter();
    TestRun trial = test_runner.run_test(*runner, test, limits, lane, stop);
    if (!is_near_time_limit(trial.run, limits)) return trial;
  }
  const auto alone = engine_.run_gate().enter_alone();
  return test_runner.run_test(*runner, test, limits, lane, stop);
}

}  // namespace judge
