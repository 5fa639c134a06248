#include "engine/grading/grader.hpp"

#include <algorithm>
#include <csignal>
#include <map>
#include <mutex>
#include <utility>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "engine/grading/interaction.hpp"
#include "engine/grading/wording.hpp"

namespace judge {
namespace {

// Takes results in any order, and settles them in the suite's.
class ResultCollector {
 public:
  ResultCollector(std::size_t count, const GradeOptions& options)
      : options_(options), count_(count) {
    grade_.tests.reserve(count);
  }

  // Requested once the results so far make every unfinished test needless.
  std::stop_token stop_token() const { return stop_.get_token(); }

  void record(TestResult result, Failure failure) {
    const std::lock_guard lock(mutex_);
    if (stop_.stop_requested()) return;
    const std::size_t index = failure.index;
    std::optional<Failure>& first = grade_.first_failure;
    if (result.verdict != Verdict::accepted && (!first || index < first->index)) {
      first = std::move(failure);
    }
    waiting_.emplace(index, std::move(result));
    settle();
    if (options_.on_progress) options_.on_progress(++done_, count_);
  }

  Grade finish() {
    if (grade_.first_failure && grade_.first_failure->index >= grade_.tests.size()) {
      grade_.first_failure.reset();
    }
    return std::move(grade_);
  }

 private:
  void settle() {
    while (auto next = waiting_.extract(grade_.tests.size())) {
      grade_.tests.push_back(std::move(next.mapped()));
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
  std::size_t count_;
  std::map<std::size_t, TestResult> waiting_;  // for an earlier test to end
  std::size_t done_ = 0;
  Grade grade_;
};

bool was_still_waiting(const TestRun& test_run) {
  return test_run.run.ending == Ending::wall_limit && test_run.exhaustion.empty();
}

// Whether other runs beside it may have decided its verdict.
bool is_in_doubt(const TestRun& test_run, const Limits& limits) {
  const Usage& usage = test_run.run;
  // Without a cgroup, a machine that is short of memory kills a program as the program itself
  // could.
  const bool was_killed = usage.ending == Ending::signalled && usage.signal == SIGKILL;
  return is_near_time_limit(usage, limits) || was_still_waiting(test_run) || was_killed ||
         (usage.ending == Ending::cpu_limit && may_be_due_to_load(usage));
}

void add_sanitized_run(SanitizedRun run, TestResult& result, Failure& failure) {
  using enum TestResult::Sanitized;
  result.sanitized = run.fault ? fault : run.finished ? clean : unfinished;
  if (!run.fault) return;
  const CrashCause& cause = *run.fault;
  failure.passes_without_sanitizers = result.verdict == Verdict::accepted;
  result.verdict = Verdict::run_time_error;
  result.reason =
      cause.file.empty() ? cause.text : msg("{}, {}:{}", cause.text, cause.file, cause.line);
  failure.sanitizer_fault = std::move(run.fault);
}

}  // namespace

std::size_t Grade::passed() const {
  return std::ranges::count(tests, Verdict::accepted, &TestResult::verdict);
}

Limits limits_of(const Problem& problem) {
  const ProblemLimits& stated = problem.limits;
  Limits limits{.cpu_time = stated.time,
                .memory_bytes = stated.memory_mib * kMiB,
                .output_bytes = stated.output_mib * kMiB,
                .files_are_output = stated.allows_file_writing == true};
  if (stated.allows_file_writing == false) limits.scratch_bytes = 0;
  return limits;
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

Limits with_room_for(const Blob& answer, Limits limits) {
  limits.output_bytes = std::max(limits.output_bytes, 2 * answer.size());
  return limits;
}

CompileLimits compile_limits_of(const Problem& problem) {
  return {.cpu_time = problem.limits.compilation_time,
          .memory_bytes = problem.limits.compilation_memory_mib * kMiB};
}

TestResult under_time_limit(TestResult result, const Limits& limits) {
  if (result.verdict != Verdict::time_limit_exceeded && result.usage.cpu_time <= limits.cpu_time) {
    return result;
  }
  if (result.usage.ending == Ending::wall_limit) return result;
  result.usage.ending = Ending::cpu_limit;
  result.verdict = verdict_of(result.usage);
  result.reason = describe_ending(result.usage, limits);
  return result;
}

Grader::Grader(Engine& engine, Program program, std::size_t lanes)
    : engine_(engine),
      runners_(engine.sandbox(), std::move(program), lanes != 0 ? lanes : engine.jobs()) {}

void Grader::add_test_runner(const TestCase& test) {
  test_runners_.try_emplace(test.checking, engine_, test.checking, runners_.lanes());
  if (test.output_validator_args.empty() || (test.checking && !test.checking->is_default())) return;
  const fs::path& file = test.input.path();
  parse_checker_flags(test.output_validator_args, file.empty() ? test.name : display_path(file));
}

Grade Grader::grade(std::span<const TestCase> tests, const GradeOptions& options) {
  for (const TestCase& test : tests) add_test_runner(test);
  ResultCollector collector(tests.size(), options);
  const std::stop_token stop = collector.stop_token();

  parallel_for(tests.size(), runners_.lanes(), [&](std::size_t index, std::size_t lane) {
    if (stop.stop_requested()) return;
    Failure failure{.index = index};
    TestResult result = grade_test(tests[index], options, lane, stop, failure);
    if (result.verdict != Verdict::accepted) failure.test = tests[index];
    collector.record(std::move(result), std::move(failure));
  });
  return collector.finish();
}

std::optional<std::string> Grader::dialogue_of(const TestCase& test, const Limits& limits,
                                               Verdict verdict) {
  const auto beside_others = engine_.run_gate().enter();
  Transcript transcript;
  try {
    const TestRun again =
        test_runners_.at(test.checking).run_test(runners_.at(0), test, limits, 0, {}, &transcript);
    const bool is_wrong = again.run.succeeded() && !again.checked.accepted;
    if ((is_wrong ? Verdict::wrong_answer : verdict_of(again.run)) == verdict)
      return transcript.text();
  } catch (const SystemError&) {
    return std::nullopt;  // the verdict stands without it
  }
  return std::nullopt;
}

// Every verdict on a test is decided here.
TestResult Grader::grade_test(const TestCase& test, const GradeOptions& options, std::size_t lane,
                              const std::stop_token& stop, Failure& failure) {
  TestResult result{.name = test.name, .index = failure.index, .is_derived = test.is_derived};
  try {
    const Limits limits = with_room_for(test.answer, options.limits);
    TestRun test_run = run_test(test, limits, lane, stop);
    RunResult& run = test_run.run;
    result.usage = run;
    result.verdict = verdict_of(run);
    result.reason = test_run.exhaustion.empty()
                        ? describe_ending(run, limits, run.errors, runners_.program().main_file)
                        : test_run.exhaustion;
    if (run.succeeded() && !test_run.checked.accepted) {
      result.verdict = Verdict::wrong_answer;
      result.reason = std::move(test_run.checked.reason);
      result.reason_is_jurys = test_run.checked.reason_is_jurys;
      if (const std::string start = run.output.head(4 * kKiB); !trim(start).empty())
        result.wrong_output = Hasher().add(trim(start)).finish().substr(0, 12);
    }
    result.score = test_run.score;
    result.judge_message = std::move(test_run.checked.judge_message);
    failure.mismatch = std::move(test_run.mismatch);
    failure.output = std::move(run.output);
    failure.errors = std::move(run.errors);

    if (options.sanitized != nullptr && !stop.stop_requested()) {
      const auto beside_others = engine_.run_gate().enter();
      add_sanitized_run(options.sanitized->repeat({result.usage, limits, test.input}, lane), result,
                        failure);
    }
  } catch (const SystemError& error) {
    runners_.release(lane);
    test_runners_.at(test.checking).release(lane);
    if (options.sanitized != nullptr) options.sanitized->release(lane);
    result.verdict = Verdict::judge_error;
    result.reason = error.summary();
    result.is_problems_fault = dynamic_cast<const ToolFailure*>(&error) != nullptr;
  }
  return result;
}

TestRun Grader::run_test(const TestCase& test, const Limits& limits, std::size_t lane,
                         const std::stop_token& stop) {
  Runner& runner = runners_.at(lane);
  TestRunner& test_runner = test_runners_.at(test.checking);
  {
    const auto beside_others = engine_.run_gate().enter();
    TestRun test_run = test_runner.run_test(runner, test, limits, lane, stop);
    if (!is_in_doubt(test_run, limits)) return test_run;
  }
  const auto alone = engine_.run_gate().enter_alone();
  TestRun test_run = test_runner.run_test(runner, test, limits, lane, stop);
  if (was_still_waiting(test_run) && test_run.had_small_pipes) {
    throw SystemError("",
                      msg("the kernel refuses pipes of {}, which the solution may have needed",
                          format_bytes(kPipeBytes)),
                      msg("raise fs.pipe-max-size and fs.pipe-user-pages-soft with sysctl"));
  }
  return test_run;
}

}  // namespace judge
