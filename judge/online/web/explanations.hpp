#pragma once

#include <atomic>
#include <string>
#include <variant>

#include "base/locked_map.hpp"
#include "online/queue/problem_set.hpp"

namespace judge::web {

// What problems' explainers say of their tests. Safe to share between threads.
class Explanations {
 public:
  // Either may be empty: an explanation is never worth an error.
  struct Explanation {
    std::string text, svg;
  };

  explicit Explanations(Engine& engine) : engine_(engine) {}

  bool exists_for(const ServedProblem& problem) const;
  // The first call for a problem compiles its explainer. Throws http::Refusal when many are
  // waiting.
  Explanation of(const ServedProblem& problem, const TestCase& test, const std::string& language);

 private:
  Explanation explain(const ServedProblem& problem, const TestCase& test,
                      const std::string& language);

  Engine& engine_;
  std::atomic<int> callers_ = 0;
  LockedMap<std::string, std::monostate>
      turns_;  // by problem: one explainer of each runs at a time
};

}  // namespace judge::web
