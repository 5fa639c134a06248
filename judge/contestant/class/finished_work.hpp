#pragma once

#include "base/locked_map.hpp"
#include "contestant/class/batch.hpp"

namespace judge {

// Each submission's result, kept in the cache as soon as it is there, for --resume. A key covers
// the source, the problem and the call's settings. Safe to share between threads.
class FinishedWork {
 public:
  FinishedWork(Engine& engine, const JudgingPolicy& policy) : engine_(engine), policy_(policy) {}

  std::string key_of(const BatchEntry& entry, const Source& source, const ReadyProblem& problem);
  std::optional<Graded> find(const std::string& key) const;
  void keep(const std::string& key, const Graded& result) const;

 private:
  Engine& engine_;
  JudgingPolicy policy_;
  LockedMap<const ReadyProblem*, std::string> problem_keys_;
};

}  // namespace judge
