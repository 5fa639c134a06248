#pragma once

#include <map>
#include <mutex>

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
  struct Slot {
    std::mutex mutex;
    std::shared_ptr<const ReadyProblem> problem;
  };

  Engine& engine_;
  Overrides overrides_;
  std::mutex slots_mutex_;
  std::map<fs::path, Slot> slots_;
};

}  // namespace judge
