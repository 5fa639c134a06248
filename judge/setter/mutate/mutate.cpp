#include "setter/mutate/mutate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <numeric>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/judging/judge.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/stress/shrink.hpp"
#include "engine/suite/program_sources.hpp"
#include "setter/generate/generate.hpp"
#include "setter/mutate/combine.hpp"
#include "setter/mutate/hunt.hpp"
#include "setter/mutate/plan_edit.hpp"
#include "setter/mutate/suite_trial.hpp"

namespace judge {
namespace {

constexpr Duration kShrinkTime = std::chrono::seconds(3);
constexpr int kConfirmations = 3;

UserError fails(const Original& original, const TestResult& result) {
  return {original.source.name,
          msg("should be accepted, but gets {} on {}: {}", code_of(result.verdict), result.name,
              result.reason),
          msg("correct it first; judge stress {} shows the input", original.source.name)};
}

// Nothing for a solution in a language other than C and C++.
std::optional<Original> read_original(Engine& engine, const ReadyProblem& ready,
                                      const Solution& solution) {
  const Problem& problem = ready.problem();
  Original original;
  try {
    original.source = read_solution(solution, problem, engine.languages());
  } catch (const Unsupported&) {
    return std::nullopt;
  }
  if (original.source.language->syntax != Syntax::c) return std::nullopt;
  original.file =
      is_folder(solution.path) ? solution.path / original.source.main_file : solution.path;
  const Build build = SolutionBuild(original.source, problem).build(engine);
  if (!build.program) throw compile_error(original.source.name, build);
  original.program = *build.program;

  const Result result = judge(engine, ready, original.source, {.earlier_build = &build});
  for (const TestResult& test : result.tests) {
    if (test.verdict == Verdict::judge_error) throw SystemError("", test.reason);
    if (test.verdict != Verdict::accepted) throw fails(original, test);
  }
  original.limits = result.limits;
  original.slowest = result.peak.cpu_time;
  return original;
}

// The order in which mutants are taken when there are too many: by their hashes, but the first
// `preferred` reorderings go ahead, since nothing can be combined without them.
std::vector<std::size_t> sampling_order(const std::vector<Change>& changes, std::uint32_t seed,
                                        std::size_t preferred) {
  std::vector<std::string> hashes(changes.size());
  std::ranges::transform(changes, hashes.begin(), [&](const Change& change) {
    return Hasher()
        .add(seed)
        .add(change.mutant.original->file.filename().string())
        .add(change.mutant.mutation.offset)
        .add(change.mutant.mutation.change.english())
        .finish();
  });
  std::vector<std::size_t> order(changes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return hashes[i]; });
  std::vector<bool> goes_ahead(changes.size());
  for (const std::size_t i : order) {
    goes_ahead[i] = !changes[i].orders.empty() && preferred > 0;
    if (goes_ahead[i]) --preferred;
  }
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t i) -> bool { return goes_ahead[i]; });
  return order;
}

class MutationRun {
 public:
  MutationRun(Engine& engine, const ReadyProblem& ready, const MutateOptions& options)
      : engine_(engine),
        ready_(ready),
        problem_(ready.problem()),
        options_(options),
        maker_(engine, ready, search_calls_of(problem_)),
        stream_(maker_, options.seed),
        trial_(engine, problem_,
               [this] { options_.on_progress(MutateStep::testing, ++tried_, planned_); }),
        result_{.problem = problem_.location,
                .tests = problem_.tests.size(),
                .has_generators = maker_.has_generators()} {}

  MutationTest run() {
    make_changes();
    std::vector<Survivor> survivors = run_suite();
    const auto total = static_cast<std::size_t>(to_seconds(options_.search_time));
    const auto show = [&](Duration spent) {
      const auto done = static_cast<std::size_t>(to_seconds(spent));
      options_.on_progress(MutateStep::searching, std::min(done, total), total);
    };
    show({});
    if (maker_.has_generators()) {
      if (maker_.has_validator()) hunt_in_mirrors(maker_, problem_, survivors);
      hunt(stream_, survivors, options_.search_time, show);
    }
    for (std::size_t i = 0; i < survivors.size(); ++i) {
      options_.on_progress(MutateStep::shrinking, i, survivors.size());
      settle(survivors[i]);
    }
    return std::move(result_);
  }

 private:
  void make_changes() {
    for (const Solution& solution : problem_.solutions) {
      if (!solution.must_pass()) continue;
      std::optional<Original> read = read_original(engine_, ready_, solution);
      if (!read) continue;
      const Original& original = originals_.emplace_back(std::move(*read));
      std::ranges::move(changes_of(original), std::back_inserter(changes_));
    }
    if (originals_.empty()) {
      throw UserError(display_path(problem_.location.solutions / "accepted"),
                      msg("holds no solution in C or C++ to mutate"), msg("add one"));
    }
    result_.solutions = originals_.size();
  }

  void try_changes(std::span<std::size_t> chosen) {
    std::ranges::sort(chosen);
    std::vector<Mutant> mutants;
    mutants.reserve(chosen.size());
    for (const std::size_t i : chosen) mutants.push_back(changes_[i].mutant);
    const std::vector<MutantOutcome> outcomes = trial_.run(mutants);
    for (std::size_t i = 0; i < chosen.size(); ++i) changes_[chosen[i]].outcome = outcomes[i];
  }

  // A quarter of the allowance is kept for combinations; what they leave goes to single changes.
  std::vector<Survivor> run_suite() {
    const std::size_t most = options_.max_mutants;
    std::vector<std::size_t> order = sampling_order(changes_, options_.seed, most / 4);
    planned_ = std::min(most, order.size());
    const std::size_t first = std::min(most - most / 4, order.size());
    try_changes(std::span(order).first(first));

    const std::size_t allowed = std::min(most - first, order.size());
    planned_ = first + allowed;
    std::vector<Change> combinations = try_combinations(trial_, changes_, allowed);
    const std::size_t rest = std::min(most - tried_, order.size() - first);
    try_changes(std::span(order).subspan(first, rest));

    result_.combinations = combinations.size();
    std::ranges::move(combinations, std::back_inserter(changes_));
    result_.changes = changes_.size();
    const auto count = [&](MutantOutcome outcome) {
      return std::ranges::count(changes_, outcome, &Change::outcome);
    };
    result_.not_compiled = count(MutantOutcome::not_compiled);
    result_.duplicates = count(MutantOutcome::duplicate);
    result_.killed = count(MutantOutcome::killed);

    std::vector<Survivor> survivors;
    for (const Change& change : changes_) {
      if (change.outcome != MutantOutcome::survived) continue;
      const Build build = SolutionBuild(change.mutant.source(), problem_).build(engine_);
      if (!build.program) throw compile_error(change.mutant.original->source.name, build);
      survivors.push_back({change.mutant, *build.program});
    }
    return survivors;
  }

  // An input that an earlier gap has is taken first, so that few tests close them all.
  std::optional<Counterexample> smallest_catch(const Survivor& survivor) {
    const Original& original = *survivor.mutant.original;
    Grader grader(engine_, survivor.program);
    std::optional<Counterexample> found = catch_mutant(grader, original, gap_tests_).found;
    if (!found && !survivor.caught) return std::nullopt;
    const bool is_new = !found;
    if (is_new) {
      const TestCase& first = survivor.caught->failure.test;
      Grader of_original(engine_, original.program, 1);
      if (const auto own = first_failure(of_original, {&first, 1}, original.limits).found) {
        throw fails(original, own->result);
      }
      found = shrink(stream_, grader, *survivor.caught,
                     {.limits = original.limits, .time = kShrinkTime, .thorough = false});
    }
    // No test can be relied on to kill a mutant that fails by chance.
    for (int i = 0; i < kConfirmations && !found->is_timeout(); ++i) {
      if (!first_failure(grader, {&found->failure.test, 1}, original.limits).found) return {};
    }
    if (is_new) gap_tests_.push_back(found->failure.test);
    return found;
  }

  void settle(const Survivor& survivor) {
    const Mutation& mutation = survivor.mutant.mutation;
    const std::vector<std::string> lines = split(survivor.mutant.source().main_text(), '\n');
    Escape escape{.file = survivor.mutant.original->file,
                  .line = mutation.line,
                  .change = mutation.change,
                  .code = std::string(trim(lines.at(mutation.line - 1))),
                  .cases = survivor.cases,
                  .counterexample = smallest_catch(survivor)};
    (escape.counterexample ? result_.gaps : result_.undecided).push_back(std::move(escape));
  }

  Engine& engine_;
  const ReadyProblem& ready_;
  const Problem& problem_;
  const MutateOptions& options_;
  CaseMaker maker_;
  CaseStream stream_;
  std::list<Original> originals_;
  SuiteTrial trial_;
  MutationTest result_;
  std::vector<Change> changes_;
  std::size_t tried_ = 0;
  std::size_t planned_ = 0;
  std::vector<TestCase> gap_tests_;
};

// The first whose constraints allow the input; empty when the plan has no groups.
std::string group_for(const Blob& input, const Problem& problem, const Plan& plan,
                      ProblemPrograms& programs) {
  for (const PlannedGroup& group : plan.groups) {
    TestCase test = problem.new_test(group.name + "/mutant");
    test.input = input;
    const std::optional<Validation> validation = programs.validate(test, 0);
    if (validation && !validation->rejection) return group.title;
  }
  if (plan.groups.empty()) return {};
  throw UserError(display_path(problem.location.plan_file()),
                  msg("has no group in which a gap's input is valid"),
                  msg("make the calls under stress keep to some group's constraints"));
}

std::size_t add_to_plan(Engine& engine, const Problem& problem, const MutationTest& result) {
  const Plan planned = load_plan(problem);
  ProblemPrograms programs(engine, problem, {});
  std::vector<LiteralTest> tests;
  std::set<std::string> inputs;
  for (const Escape& gap : result.gaps) {
    const std::string input = gap.counterexample->input().text();
    if (!inputs.insert(input).second) continue;
    tests.push_back({"mutant",
                     fmt::format("Catches {}:{} with {}", gap.file.filename().string(), gap.line,
                                 gap.change.english()),
                     input, group_for(Blob(input), problem, planned, programs)});
  }
  const fs::path plan = result.problem.plan_file();
  const std::string edited = with_secret_tests(read_file(plan), display_path(plan), tests);
  AtomicFile file(resolved(plan));
  write_all(file.fd(), edited, display_path(plan));
  file.commit();
  const Generation generation = generate_tests(engine, result.problem, GenerateMode::install);
  if (!generation.faults.empty()) throw UserError(generation.faults.front());
  return tests.size();
}

}  // namespace

MutationTest mutate(Engine& engine, const ProblemLocation& location, const MutateOptions& options) {
  if (options.add && location.built_in) {
    throw UserError(location.id, msg("is built in, so --add cannot change it"),
                    msg("run this in a workspace that holds the problem"));
  }
  options.on_progress(MutateStep::preparing, 0, 0);
  const auto ready = prepare(engine, location, {.scope = Scope::all_tests});
  MutationTest result = MutationRun(engine, *ready, options).run();
  if (options.add && !result.gaps.empty()) {
    options.on_progress(MutateStep::adding, 0, 0);
    result.added = add_to_plan(engine, ready->problem(), result);
  }
  return result;
}

}  // namespace judge
