#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "contestant/class/roster.hpp"
#include "engine/judging/judge.hpp"

namespace judge {

// Either a result, or why there is none.
struct BatchResult {
  std::optional<Result> result;
  std::optional<Error> error;
  bool is_machines_fault = false;
};

// All that a call of submit says about the judging.
struct SubmitOptions {
  std::optional<ProblemLocation> problem;
  Overrides overrides;
  JudgingPolicy policy;
};

// Judges submissions side by side, and keeps none of their results. `on_result` gets each index
// once, in any order, from any thread but never from two at once.
//
// Without a problem in `options`, each finds its own. One that cannot takes the problem of all the
// others, if they agree.
void judge_batch(Engine& engine, const std::vector<BatchEntry>& entries, SubmitOptions options,
                 const std::function<void(std::size_t index, const BatchResult&)>& on_result);

}  // namespace judge
