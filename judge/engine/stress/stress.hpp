// Looks for an input on which a program and the reference differ, and shrinks it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "engine/judging/submission.hpp"
#include "engine/stress/counterexample.hpp"

namespace judge {

struct StressProgress {
  enum class Step : std::uint8_t { preparing, searching, shrinking };
  Step step = Step::preparing;
  std::size_t cases = 0;
  Duration time{};
  std::uint64_t bytes = 0;  // of the smallest failing input so far
};

struct StressOptions {
  SubmitOptions submit;  // for the problem, the limits and the progress before the search
  Duration search_time = std::chrono::seconds(10);
  Duration shrink_time = std::chrono::seconds(8);
  std::uint32_t seed = 1;
  bool run_suite = true;
  // These replace the problem's own. With both, no problem is needed.
  fs::path reference;
  fs::path generator;
  std::function<void(const StressProgress&)> on_progress = [](const StressProgress&) {};
};

struct Stress {
  Judgement judgement;  // has no grade, and no problem when none was needed
  std::uint32_t seed = 1;
  std::size_t suite_tests = 0;
  std::size_t fresh_cases = 0;
  std::size_t distinct_cases = 0;  // among the fresh ones
  bool has_generators = true;
  Duration search_time{};
  Duration shrink_time{};

  std::optional<Counterexample> counterexample;  // shrunk
  std::string found_on;                          // the name of the test that failed first
  std::uint64_t found_bytes = 0;
  std::optional<std::string> explanation;  // for the caller to fill in
};

// `file` is where `source` was read from. Throws UserError for a fault of the problem's programs,
// unless a case before it has failed.
Stress stress(Engine& engine, const fs::path& file, const Source& source,
              const StressOptions& options);

}  // namespace judge
