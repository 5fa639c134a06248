#include "engine/stress/stress.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/hash.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/stress/shrink.hpp"
#include "engine/suite/program_sources.hpp"

namespace judge {
namespace {

using Step = StressProgress::Step;

std::vector<GeneratorCall> calls_for(const Problem& problem, const StressOptions& options) {
  if (options.generator.empty()) return search_calls_of(problem.location);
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
    result_.has_generators = maker_.has_generators();
    if (!maker_.has_generators() && problem_.tests.empty()) {
      throw UserError(display_path(problem_.location.plan_file()),
                      msg("names no generator to make fresh inputs with"),
                      msg("list calls under stress: in that file, or pass --gen FILE"));
    }
    std::optional<Counterexample> found = run_suite();
    const bool is_fresh = !found && maker_.has_generators();
    if (is_fresh) found = run_fresh_cases();
    result_.search_time = elapsed_since(start_);
    if (!found) return;

    result_.found_on = found->result.name;
    result_.found_bytes = found->input().size();
    ShrinkOptions shrinking{.limits = limits_, .time = options_.shrink_time};
    if (is_fresh) shrinking.case_index = result_.fresh_cases - 1;
    shrinking.on_progress = [&](std::uint64_t bytes) {
      options_.on_progress({.step = Step::shrinking, .bytes = bytes});
    };
    result_.counterexample = shrink(stream_, grader_, *found, shrinking);
    result_.shrink_time = elapsed_since(start_) - result_.search_time;
  }

 private:
  std::optional<Counterexample> run_suite() {
    options_.on_progress({Step::testing});
    Attempt attempt = first_failure(grader_, problem_.tests, limits_);
    result_.suite_tests = attempt.ran;
    return std::move(attempt.found);
  }

  std::optional<Counterexample> run_fresh_cases() {
    const Clock::time_point start = Clock::now();
    const Clock::time_point deadline = start + options_.search_time;
    const std::size_t lanes = maker_.engine().jobs();
    std::unordered_set<std::string> seen;
    do {
      const std::size_t step = next_step(result_.fresh_cases, lanes, start, deadline);
      const std::vector<TestCase> tests = stream_.take(result_.fresh_cases, step, deadline);
      Attempt attempt = first_failure(grader_, tests, limits_, deadline);
      for (const TestCase& test : std::span(tests).first(attempt.ran)) {
        seen.insert(hash_of(test.input));
      }
      result_.fresh_cases += attempt.ran;
      result_.distinct_cases = seen.size();
      if (attempt.found) return std::move(attempt.found);
      options_.on_progress(
          {Step::searching, result_.suite_tests + result_.fresh_cases, elapsed_since(start_)});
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
