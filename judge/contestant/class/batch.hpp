#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "contestant/class/class_row.hpp"
#include "engine/judging/judge.hpp"

namespace judge {

// All that a call of submit says about the judging.
struct SubmitOptions {
  std::optional<ProblemLocation> problem;
  Overrides overrides;
  JudgingPolicy policy;
  bool resumes = false;  // takes the results that an earlier call left in the cache
};

// Judges submissions side by side, and leaves each result in the cache. `on_result` gets each index
// once, in any order, from any thread but never from two at once.
//
// Without a problem in `options`, each finds its own. One that cannot takes the problem of all the
// others, if they agree.
using OnGraded = std::function<void(std::size_t index, const Graded& graded,
                                    const std::shared_ptr<const ReadyProblem>& problem)>;
void judge_batch(Engine& engine, const std::vector<BatchEntry>& entries, SubmitOptions options,
                 const OnGraded& on_result);

}  // namespace judge
