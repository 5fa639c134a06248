// One source file from compiler to verdict, finding its problem on the way.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "contestant/identify/clues.hpp"
#include "engine/diagnosis/crash_cause.hpp"
#include "engine/grading/grader.hpp"
#include "engine/problem/judge_settings.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {

struct LimitOverrides {
  std::optional<Duration> time;
  std::optional<std::uint64_t> memory_bytes;

  Limits applied_to(Limits limits) const;
};

enum class Stage : std::uint8_t { compiling, generating, trying_samples, testing, sanitizing };

struct SubmitOptions {
  std::optional<ProblemLocation> problem;
  LimitOverrides overrides;
  JudgeSettings comparison;  // its `compare` and `tolerance`
  bool run_all = false;
  bool run_none = false;  // only compiles, and finds the problem
  // Runs the tests once more with sanitizers. One in which they find a fault becomes RTE.
  bool sanitize = false;
  std::size_t lanes = 0;  // 0 for all of the engine's
  // When set, the test that it makes takes the place of the problem's.
  std::function<TestCase(const Problem&)> only_test;
  // Adds the tests that are not on disk, if any.
  std::function<void(Problem&)> complete_problem = [](Problem&) {};
  // Picks one of the problems whose samples fit equally well, by index. Without it, or without an
  // answer from it, a tie is a UserError.
  std::function<std::optional<std::size_t>(const std::vector<Problem>& tied)> break_tie;
  // `total` is 0 for a stage that has no steps.
  std::function<void(Stage stage, std::size_t done, std::size_t total)> on_progress =
      [](Stage, std::size_t, std::size_t) {};
  std::function<void(const TestResult&)> on_result;  // as in GradeOptions
};

struct Judgement {
  Source source;
  Build build;
  Isolation isolation{};
  std::optional<Problem> problem;  // a compile error may have none
  FoundBy found_by = FoundBy::user;
  Limits limits;
  Grade grade;
  std::optional<CrashCause> diagnosis;  // of the first failing test; see diagnose.hpp

  Verdict verdict() const { return build.program ? grade.verdict() : Verdict::compile_error; }
  bool ran_only_samples() const;
};

// Engine::load(), but a time limit that the options give leaves none to be inferred.
Problem load_for_submission(Engine& engine, const ProblemLocation& location,
                            const SubmitOptions& options);

// `file` is where `source` was read from. Throws UserError when the problem cannot be told, or
// cannot be judged.
Judgement judge_submission(Engine& engine, const fs::path& file, const Source& source,
                           const SubmitOptions& options);

}  // namespace judge
