#pragma once

#include "engine/judging/judge.hpp"

namespace judge {

struct Judged {
  std::shared_ptr<const ReadyProblem> problem;
  Result result;
};

// prepare() and judge(). But where the suite has yet to be built, a compile error or a failing
// sample does not wait for it.
Judged judge_samples_first(Engine& engine, const ProblemLocation& location, const Source& source,
                           const Overrides& overrides, const JudgingPolicy& policy,
                           const Progress& progress);

}  // namespace judge
