#include "engine/stress/stress.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/hash.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/stress/derived_search.hpp"
#include "engine/stress/shrink.hpp"
#include "engine/suite/program_sources.hpp"

namespace judge {
namespace {

using Step = StressProgress::Step;

constexpr std::size_t kFreshExamples = 20;

std::vector<GeneratorCall> calls_for(const Problem& problem, const StressOptions& options) {
  if (options.generator.empty()) return search_calls_of(problem);
  return {{fs::absolute(options.generator), {}, display_path(options.generator)}};
}

// Most mistakes show within a few cases, so the first steps are short. Lanes idle at the end of
// each step, so later ones are long, but not so long that their cases are made and never run.
std::size_t next_step(std::size_t done, std::size_t lanes, Clock::time_point start,
                      Clock::time_point deadline) {
  const Clock::time_point now = Clock::now();
  const double share_left =
      std::chrono::duration<double>(deadline - now) / (now - start + Duration(1));
  const auto affordable = static_cast<std::size_t>(done * std::clamp(share_left / 2, 0.0, 1.0));
  return std::clamp(affordable, lanes, 32 * lanes);
}

class Search {
 public:
  Search(Engine& engine, const ReadyProblem& problem, const Limits& limits, const Program& program,
         const StressOptions& options, Stress& result)
      : problem_(problem.problem()),
        options_(options),
        result_(result),
        limits_(limits),
        grader_(engine, program),
        maker_(engine, problem, calls_for(problem_, options)),
        stream_(maker_, options.seed) {}

  void run() {
    std::optional<Counterexample> found = run_suite();
    bool is_fresh = false;
    Duration time = options_.search_time;
    if (!found && maker_.has_generators()) {
      // The generators know the problem, so they go first and get most of the time.
      const Duration for_generators = may_derive() ? time * 2 / 3 : time;
      found = run_fresh_cases(for_generators);
      is_fresh = found.has_value();
      time -= for_generators;
      if (!found && time > Duration() && !can_derive()) {
        found = run_fresh_cases(time);
        is_fresh = found.has_value();
      }
    }
    if (!found && (time > Duration() || !maker_.has_generators()) && can_derive()) {
      found = run_derived_cases(time);
    }
    result_.has_generators = maker_.has_generators() || derived_;
    if (!result_.has_generators && problem_.tests.empty()) {
      if (!result_.obstacle_to_deriving.empty()) {
        throw UserError("",
                        msg("there is no generator, and no input could be derived: {}",
                            result_.obstacle_to_deriving),
                        msg("give a generator with --gen FILE"));
      }
      throw UserError(display_path(problem_.location.plan_file()),
                      msg("names no generator to make fresh inputs with"),
                      msg("list calls under stress: in that file, or pass --gen FILE"));
    }
    result_.search_time = elapsed_since(start_);
    if (!found) return;

    result_.found_on = found->result.name;
    result_.found_bytes = found->input().size();
    ShrinkOptions shrinking{.limits = limits_, .time = options_.shrink_time, .uses_trace = true};
    if (is_fresh) shrinking.case_index = result_.fresh_cases - 1;
    shrinking.on_progress = [&](std::uint64_t bytes) {
      options_.on_progress({.step = Step::shrinking, .bytes = bytes});
    };
    result_.counterexample = shrink(stream_, grader_, *found, shrinking);
    if (found->failure.test.is_derived) {
      TestCase& shrunk = result_.counterexample->failure.test;
      shrunk.is_derived = true;
      if (shrunk.input != found->input() && !derived().confirms(shrunk))
        result_.counterexample = found;
    }
    result_.shrink_time = elapsed_since(start_) - result_.search_time;
  }

 private:
  std::optional<Counterexample> run_suite() {
    options_.on_progress({Step::testing});
    Attempt attempt = first_failure(grader_, problem_.tests, limits_);
    result_.suite_tests = attempt.ran;
    return std::move(attempt.found);
  }

  // A dialogue has no answer for references to agree on.
  bool may_derive() const {
    const Checking& checking = *problem_.checking;
    return maker_.has_validator() && !checking.is_dialogue() && checking.input_file.empty() &&
           checking.output_file.empty();
  }

  bool can_derive() {
    if (!may_derive()) return false;
    options_.on_progress({Step::preparing});
    result_.obstacle_to_deriving = maker_.backward_validator().obstacle();
    return result_.obstacle_to_deriving.empty();
  }

  DerivedSearch& derived() {
    if (derived_) return *derived_;
    for (const TestCase& test : problem_.tests) {
      if (!test.is_derived) examples_.push_back(test.input);
    }
    return derived_.emplace(maker_, problem_, examples_, options_.seed);
  }

  std::optional<Counterexample> run_derived_cases(Duration time) {
    const Clock::time_point deadline = Clock::now() + time;
    do {
      Attempt attempt = derived().step(grader_, limits_, deadline);
      result_.derived_cases += attempt.ran;
      if (attempt.found) return std::move(attempt.found);
      report_progress();
    } while (Clock::now() < deadline && !derived().is_exhausted());
    return std::nullopt;
  }

  void report_progress() const {
    options_.on_progress({Step::searching,
                          result_.suite_tests + result_.fresh_cases + result_.derived_cases,
                          elapsed_since(start_)});
  }

  std::optional<Counterexample> run_fresh_cases(Duration time) {
    const Clock::time_point start = Clock::now();
    const Clock::time_point deadline = start + time;
    const std::size_t lanes = maker_.engine().jobs();
    do {
      const std::size_t step = next_step(result_.fresh_cases, lanes, start, deadline);
      const std::vector<TestCase> tests = stream_.take(result_.fresh_cases, step, deadline);
      Attempt attempt = first_failure(grader_, tests, limits_, deadline);
      for (const TestCase& test : std::span(tests).first(attempt.ran)) {
        seen_.insert(hash_of(test.input));
        if (examples_.size() < kFreshExamples) examples_.push_back(test.input);
      }
      result_.fresh_cases += attempt.ran;
      result_.distinct_cases = seen_.size();
      if (attempt.found) return std::move(attempt.found);
      report_progress();
    } while (Clock::now() < deadline);
    return std::nullopt;
  }

  const Problem& problem_;
  const StressOptions& options_;
  Stress& result_;
  Limits limits_;
  Grader grader_;
  CaseMaker maker_;
  CaseStream stream_;
  std::unordered_set<std::string> seen_;  // hashes of the fresh inputs
  std::vector<Blob> examples_;
  std::optional<DerivedSearch> derived_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace

// The memory is what most sites allow at most.
Problem unknown_problem() {
  Problem problem{.limits = {.time = std::chrono::seconds(2), .memory_mib = 512, .output_mib = 64}};
  problem.root_group.groups = {{.name = "sample"}, {.name = "secret"}};
  return problem;
}

Stress stress(Engine& engine, const ReadyProblem& problem, const Source& source,
              const StressOptions& options) {
  Stress stress{.seed = options.seed};
  options.on_progress({Step::compiling});
  const std::uint64_t memory = problem.limits_for(*source.language).memory_bytes;
  const Build build =
      SolutionBuild(source, problem.problem(), memory).build(engine, options.earlier_build);
  if (build.program) {
    options.on_progress({Step::preparing});
    Search(engine, problem, problem.limits_for(*source.language), *build.program, options, stress)
        .run();
  }
  stress.result = result_of(engine, problem, source, &build,
                            stress.counterexample ? stress.counterexample->as_grade() : Grade());
  return stress;
}

}  // namespace judge
