#pragma once

#include <memory>

#include "base/locked_map.hpp"
#include "engine/judging/prepare.hpp"

namespace judge {

// Prepares each problem once, for many submissions. Safe to share between threads.
class PreparedProblems {
 public:
  PreparedProblems(Engine& engine, Overrides overrides)
      : engine_(engine), overrides_(std::move(overrides)) {}

  // As prepare(). A failure is not remembered.
  std::shared_ptr<const ReadyProblem> get(const ProblemLocation& location,
                                          const Progress& progress = {});

 private:
  Engine& engine_;
  Overrides overrides_;
  LockedMap<fs::path, std::shared_ptr<const ReadyProblem>> problems_;
};

}  // namespace judge
