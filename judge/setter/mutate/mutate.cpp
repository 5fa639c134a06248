#include "setter/mutate/mutate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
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

// Those with the lowest hashes, in their order.
void keep_sample(std::vector<Mutant>& mutants, const MutateOptions& options) {
  if (mutants.size() <= options.max_mutants) return;
  const auto rank = [&](const Mutant& mutant) {
    return Hasher()
        .add(options.seed)
        .add(mutant.original->file.filename().string())
        .add(mutant.mutation.offset)
        .add(mutant.mutation.change.english())
        .finish();
  };
  std::vector<std::string> ranks(mutants.size());
  std::ranges::transform(mutants, ranks.begin(), rank);
  std::ranges::sort(ranks);
  std::erase_if(mutants,
                [&](const Mutant& mutant) { return rank(mutant) >= ranks[options.max_mutants]; });
}

class MutationRun {
 public:
  MutationRun(Engine& engine, const ReadyProblem& ready, const MutateOptions& options)
      : engine_(engine),
        ready_(ready),
        problem_(ready.problem()),
        options_(options),
        maker_(engine, ready, search_calls_of(problem_.location)),
        stream_(maker_, options.seed),
        result_{.problem = problem_.location,
                .tests = problem_.tests.size(),
                .has_generators = maker_.has_generators()} {}

  MutationTest run() {
    std::vector<Survivor> survivors = run_suite(make_mutants());
    const auto total = static_cast<std::size_t>(to_seconds(options_.search_time));
    const auto show = [&](Duration spent) {
      const auto done = static_cast<std::size_t>(to_seconds(spent));
      options_.on_progress(MutateStep::searching, std::min(done, total), total);
    };
    show({});
    if (maker_.has_generators()) hunt(stream_, survivors, options_.search_time, show);
    for (std::size_t i = 0; i < survivors.size(); ++i) {
      options_.on_progress(MutateStep::shrinking, i, survivors.size());
      settle(survivors[i]);
    }
    return std::move(result_);
  }

 private:
  std::vector<Mutant> make_mutants() {
    std::vector<Mutant> mutants;
    for (const Solution& solution : problem_.solutions) {
      if (!solution.must_pass()) continue;
      std::optional<Original> read = read_original(engine_, ready_, solution);
      if (!read) continue;
      const Original& original = originals_.emplace_back(std::move(*read));
      for (Mutation& mutation : mutations_of(original.source.main_text())) {
        mutants.push_back({&original, std::move(mutation)});
      }
    }
    if (originals_.empty()) {
      throw UserError(display_path(problem_.location.solutions / "accepted"),
                      msg("holds no solution in C or C++ to mutate"), msg("add one"));
    }
    result_.solutions = originals_.size();
    result_.changes = mutants.size();
    keep_sample(mutants, options_);
    return mutants;
  }

  std::vector<Survivor> run_suite(const std::vector<Mutant>& mutants) {
    std::vector<Survivor> survivors;
    std::size_t done = 0;
    for (const Original& original : originals_) {
      std::vector<Mutant> own;
      std::ranges::copy_if(mutants, std::back_inserter(own),
                           [&](const Mutant& mutant) { return mutant.original == &original; });
      const SuiteTrial trial = try_on_suite(engine_, problem_, own, [&] {
        options_.on_progress(MutateStep::testing, ++done, mutants.size());
      });
      result_.not_compiled += trial.not_compiled;
      result_.duplicates += trial.duplicates;
      result_.killed += trial.killed;
      for (const Mutant& mutant : trial.survivors) {
        const Build build = SolutionBuild(mutant.source(), problem_).build(engine_);
        if (!build.program) throw compile_error(original.source.name, build);
        survivors.push_back({mutant, *build.program});
      }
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
    const auto& [original, mutation] = survivor.mutant;
    const std::vector<std::string> lines = split(survivor.mutant.source().main_text(), '\n');
    Escape escape{.file = original->file,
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
  MutationTest result_;
  std::list<Original> originals_;
  std::vector<TestCase> gap_tests_;
};

std::size_t add_to_plan(Engine& engine, const MutationTest& result) {
  std::vector<LiteralTest> tests;
  std::set<std::string> inputs;
  for (const Escape& gap : result.gaps) {
    const std::string input = gap.counterexample->input().text();
    if (!inputs.insert(input).second) continue;
    tests.push_back({"mutant",
                     fmt::format("Catches {}:{} with {}", gap.file.filename().string(), gap.line,
                                 gap.change.english()),
                     input});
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
    result.added = add_to_plan(engine, result);
  }
  return result;
}

}  // namespace judge
