#include "engine/judging/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "contestant/identify/sample_race.hpp"
#include "engine/grading/scoring.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/judging/sanitized_tests.hpp"

namespace judge {
namespace {

[[noreturn]] void refuse_unknown_id(const Source& source, const std::string& id) {
  throw UserError(source.name, msg("it is named for problem {}, which judge lacks", id),
                  msg("run `judge add {}` and paste its samples, or pass -p with a folder of tests "
                      "or an id that `judge list` shows",
                      id));
}

[[noreturn]] void refuse_tie(const Source& source, const std::vector<Problem>& tied) {
  if (tied.empty()) {
    throw UserError(source.name, msg("there is no problem to judge it on"),
                    msg("pass a package folder with -p, or a workspace with --root"));
  }
  std::vector<std::string> choices;
  choices.reserve(tied.size());
  for (const Problem& problem : tied) {
    choices.push_back(fmt::format("-p {} ({})", problem.id, problem.name()));
  }
  throw UserError(source.name, msg("neither its name nor the samples tell which problem it solves"),
                  msg("pass {}", join(choices, " or ")));
}

std::vector<Problem> problems_that_fit_best(Engine& engine, Grader& grader,
                                            const Language& language,
                                            const SubmitOptions& options) {
  std::vector<Problem> problems;
  std::vector<std::vector<TestCase>> samples;
  std::vector<std::size_t> counts;
  for (const ProblemLocation& location : candidates_in(engine.catalogue())) {
    problems.push_back(load_for_submission(engine, location, options));
    if (problems.back().samples().empty() || !problems.back().missing_tests.empty()) {
      options.complete_problem(problems.back());
    }
    if (problems.back().checking->is_default()) set_comparison(problems.back(), options.comparison);
    samples.push_back(problems.back().samples());
    counts.push_back(samples.back().size());
  }
  const auto trial = [&](std::size_t problem, std::size_t first, std::size_t count) {
    const Limits limits = options.overrides.applied_to(limits_of(problems[problem], language));
    const Grade grade = grader.grade(std::span(samples[problem]).subspan(first, count),
                                     {.limits = limits, .stop_after = nullptr});
    for (const TestResult& test : grade.tests) {
      if (test.verdict == Verdict::judge_error) throw SystemError("", test.reason);
    }
    return grade.passed();
  };
  std::vector<Problem> best;
  for (const std::size_t i : best_by_samples(counts, engine.jobs(), trial)) {
    best.push_back(std::move(problems[i]));
  }
  return best;
}

Problem choose_by_samples(Engine& engine, Grader& grader, const SubmitOptions& options,
                          Judgement& judgement) {
  options.on_progress(Stage::trying_samples, 0, 0);
  std::vector<Problem> best =
      problems_that_fit_best(engine, grader, *judgement.source.language, options);
  judgement.found_by = best.size() == 1 ? FoundBy::samples : FoundBy::user;
  if (best.size() == 1) return std::move(best.front());
  const auto choice = options.break_tie && !best.empty() ? options.break_tie(best) : std::nullopt;
  if (!choice) refuse_tie(judgement.source, best);
  return std::move(best.at(*choice));
}

bool has_rules_for_building(const Problem& problem) {
  return !problem.languages.empty() || problem.limits.code_kib ||
         is_folder(problem.location.description / "include");
}

}  // namespace

Limits LimitOverrides::applied_to(Limits limits) const {
  limits.cpu_time = time.value_or(limits.cpu_time);
  limits.memory_bytes = memory_bytes.value_or(limits.memory_bytes);
  return limits;
}

bool Judgement::ran_only_samples() const {
  return problem && !grade.tests.empty() &&
         std::ranges::all_of(problem->tests, &TestCase::is_sample);
}

Problem load_for_submission(Engine& engine, const ProblemLocation& location,
                            const SubmitOptions& options) {
  Problem problem = engine.load(location);
  if (options.overrides.time) problem.limits.time_is_unknown = false;
  return problem;
}

Judgement judge_submission(Engine& engine, const fs::path& file, const Source& source,
                           const SubmitOptions& options) {
  const Clues clues = options.problem ? Clues{.problem = options.problem}
                                      : read_clues(engine.catalogue(), file, source.main_text());
  Judgement judgement{.source = source, .found_by = clues.found_by};
  if (clues.problem) {
    judgement.problem = load_for_submission(engine, *clues.problem, options);
    set_comparison(*judgement.problem, options.comparison);
  }

  options.on_progress(Stage::compiling, 0, 0);
  judgement.build = judgement.problem ? SolutionBuild(source, *judgement.problem).build(engine)
                                      : engine.compiler().build(source);
  judgement.isolation = engine.sandbox().level();
  if (!judgement.build.program) return judgement;
  if (!clues.unknown_id.empty()) refuse_unknown_id(source, clues.unknown_id);

  Grader grader(engine, *judgement.build.program, options.lanes);
  if (!judgement.problem) judgement.problem = choose_by_samples(engine, grader, options, judgement);
  if (options.run_none) return judgement;
  Problem& problem = *judgement.problem;
  if (!clues.problem && has_rules_for_building(problem)) {
    SubmitOptions again = options;
    again.problem = problem.location;
    Judgement rebuilt = judge_submission(engine, file, source, again);
    rebuilt.found_by = judgement.found_by;
    return rebuilt;
  }
  if (options.only_test) {
    if (problem.limits.time_is_unknown) options.complete_problem(problem);
    problem.tests = {options.only_test(problem)};
    problem.grading = Grading::first_failure;
  } else {
    options.complete_problem(problem);
    problem.require_judgeable();
  }
  set_comparison(problem, options.comparison);  // for the tests that were made just now

  judgement.limits = options.overrides.applied_to(limits_of(problem, *source.language));
  GradeOptions grading{
      .limits = judgement.limits,
      .on_progress = [&](std::size_t done,
                         std::size_t total) { options.on_progress(Stage::testing, done, total); },
      .on_result = options.on_result};
  if (options.run_all || (options.sanitize && problem.grading != Grading::first_failure))
    grading.stop_after = nullptr;
  options.on_progress(Stage::testing, 0, problem.tests.size());
  judgement.grade = grade_problem(engine, grader, problem, grading);
  if (options.sanitize && !std::ranges::all_of(problem.tests, &TestCase::needs_only_its_input)) {
    judgement.build.notes.emplace_back("--sanitize does nothing for this kind of problem");
  } else if (options.sanitize) {
    recheck_with_sanitizers(engine, judgement, problem.tests, options);
    add_scorecard(engine, problem, judgement.grade);
  }
  return judgement;
}

}  // namespace judge
