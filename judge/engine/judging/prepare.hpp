#pragma once

// The first half of the way from a problem to a verdict; judge.hpp is the second.

#include <memory>
#include <optional>
#include <string>

#include "engine/grading/engine.hpp"
#include "engine/judging/progress.hpp"

namespace judge {

// The same for every language, with no allowance on top.
struct LimitOverrides {
  std::optional<Duration> time;
  std::optional<std::uint64_t> memory_bytes;

  Limits applied_to(Limits limits) const;
};

// Which of a problem's tests are wanted.
enum class Scope : std::uint8_t {
  verdict,    // all; there must be enough of them for a verdict that means something
  all_tests,  // all, however few
  no_tests,   // for a caller that makes its own
  samples,    // for telling problems apart, so no fault counts and no limit is inferred
  as_given,   // for a caller that has completed the problem, and reports its faults
};

// An input that a user typed.
struct OwnInput {
  std::string name;
  std::string bytes;
};

// What a call changes in a problem.
struct Overrides {
  Scope scope = Scope::verdict;
  LimitOverrides limits;
  std::string compare;  // one of comparison_names(); empty for the problem's
  std::optional<double> tolerance;
  // The problem's time limit, for one that was inferred on another machine.
  std::optional<Duration> inferred_time_limit;
  // A solution that answers fresh inputs in place of the problem's own.
  fs::path reference;
  // An input validator to use in place of the problem's.
  fs::path validator;
  // Takes the place of all the tests, with the reference's answer.
  std::optional<OwnInput> own_input;
};

// A problem of which nothing is left to work out: its tests exist and have their final bytes, its
// time limit is known, and the call's settings are applied. It never changes, so threads share it.
class ReadyProblem {
 public:
  const Problem& problem() const { return problem_; }
  const std::shared_ptr<const ProblemOutline>& outline() const { return outline_; }
  std::size_t sample_count() const { return sample_count_; }
  // What a solution in that language may use.
  Limits limits_for(const Language& language) const;

 private:
  friend std::shared_ptr<const ReadyProblem> prepare(Engine& engine, Problem problem,
                                                     const Overrides& overrides,
                                                     const Progress& progress);
  ReadyProblem(Problem problem, const Overrides& overrides);

  Problem problem_;
  LimitOverrides limits_;
  std::shared_ptr<const ProblemOutline> outline_;
  std::size_t sample_count_;
};

// Throws UserError for a problem on which a verdict could be wrong.
std::shared_ptr<const ReadyProblem> prepare(Engine& engine, const ProblemLocation& location,
                                            const Overrides& overrides = {},
                                            const Progress& progress = {});
// The same for one that is loaded already.
std::shared_ptr<const ReadyProblem> prepare(Engine& engine, Problem problem,
                                            const Overrides& overrides = {},
                                            const Progress& progress = {});

}  // namespace judge
