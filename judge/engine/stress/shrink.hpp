#pragma once

#include <functional>
#include <optional>

#include "engine/stress/case_stream.hpp"
#include "engine/stress/counterexample.hpp"

namespace judge {

struct ShrinkOptions {
  Limits limits;
  Duration time{};
  // The number of the stream's case that failed; none for a test of the suite.
  std::optional<std::size_t> case_index;
  // Whether to go on from a dead end, which takes most of the time.
  bool thorough = true;
  // That takes a compile of the validator, which does not count towards `time`.
  bool uses_trace = false;
  std::function<void(std::uint64_t bytes)> on_progress = [](std::uint64_t) {};
};

// The simplest valid input found on which the program fails under the real limits, perhaps in
// another way. The result repeats, unless the time ran out. With no validator, no text is edited.
Counterexample shrink(CaseStream& stream, Grader& grader, const Counterexample& found,
                      const ShrinkOptions& options);

}  // namespace judge
