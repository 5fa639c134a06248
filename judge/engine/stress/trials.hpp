#pragma once

#include <functional>
#include <string>
#include <unordered_set>
#include <vector>

#include "engine/stress/case_maker.hpp"
#include "engine/stress/counterexample.hpp"

namespace judge {

// The order in which shrinking descends: shorter first, then by the bytes, with '.' the lowest.
bool is_simpler(std::string_view text, std::string_view other);

// What the ways of shrinking share: trying inputs on the program, the simplest failure so far, and
// the clock.
class Trials {
 public:
  // `limits` are those of a trial. A timeout under them counts only if `start` is one.
  Trials(CaseMaker& maker, Grader& grader, const Limits& limits, Counterexample start);

  CaseMaker& maker() const { return maker_; }
  const Counterexample& best() const { return best_; }
  const std::string& best_text() const { return best_text_; }

  Clock::time_point deadline;
  std::function<void()> on_progress = [] {};
  bool is_late() const { return Clock::now() >= deadline; }

  // Gives the text of a candidate, or nothing to pass it over. It is called on any lane.
  using Candidates = std::function<std::optional<std::string>(std::size_t item, std::size_t lane)>;

  // The lowest of `count` candidates that is valid and fails, however many lanes there are.
  std::optional<std::size_t> first_failing(std::size_t count, const Candidates& candidates);
  // The same for tests that have their answers.
  std::optional<std::size_t> first_failing(std::span<const TestCase> tests);

 private:
  std::optional<std::size_t> try_batch(std::size_t first, std::size_t count,
                                       const Candidates& candidates);

  CaseMaker& maker_;
  Grader& grader_;
  Limits limits_;
  bool timeouts_count_;
  Counterexample best_;
  std::string best_text_;
  std::unordered_set<std::size_t> useless_;  // hashes of inputs that are invalid, or pass
};

}  // namespace judge
