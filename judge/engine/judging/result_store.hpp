#pragma once

#include <map>
#include <optional>
#include <string>

#include "engine/grading/grader.hpp"

namespace judge {

// Covers all of a test that a verdict depends on, and so not its name or its place.
std::string key_of_test(const TestCase& test, const std::string& checking_key);

// The results of one program, by the key of the test, as one entry of the cache. They serve any
// time limit, so far as they can: a run that was stopped says only that it needs more than it got.
class ResultStore {
 public:
  // The time limit in `limits` plays no part.
  ResultStore(Engine& engine, const std::string& program_key, const Limits& limits);

  // What a run with `time_limit` would give, without its name.
  std::optional<TestResult> find(const std::string& test_key, Duration time_limit) const;
  void add(const std::string& test_key, const TestResult& result, Duration time_limit);
  void forget(const std::string& test_key);

  // Writes what is new to the cache, unless load may explain it. Old tests' results go once there
  // are very many.
  void save(const std::vector<std::string>& current_test_keys);

 private:
  struct Entry {
    std::string test_key;
    Verdict verdict{};
    Message reason;
    Usage usage;
    Duration time_limit{};
    double score = 0;
    std::string judge_message;

    void fields(auto& visit) {
      visit(test_key, verdict, reason, usage, time_limit, score, judge_message);
    }
  };

  const Cache& cache_;
  std::string key_;
  std::map<std::string, Entry> entries_;
  bool changed_ = false;
};

}  // namespace judge
