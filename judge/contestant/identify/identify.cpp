#include "contestant/identify/identify.hpp"

#include <fmt/format.h>

#include "contestant/identify/sample_race.hpp"
#include "engine/grading/grader.hpp"

namespace judge {
namespace {

[[noreturn]] void refuse_unknown_id(const Source& source, const Unknown& unknown) {
  throw UserError(source.name, msg("it is named for problem {}, which judge lacks", unknown.id),
                  msg("{}; or pass -p with a folder of tests or an id that `judge list` shows",
                      unknown.ways_to_get));
}

[[noreturn]] void refuse_tie(const Source& source, const Tie& tie) {
  if (tie.problems.empty()) {
    throw UserError(source.name, msg("there is no problem to judge it on"),
                    msg("pass a package folder with -p, or a workspace with --root"));
  }
  std::vector<std::string> choices;
  choices.reserve(tie.problems.size());
  for (const auto& ready : tie.problems) {
    choices.push_back(fmt::format("-p {} ({})", ready->problem().id, ready->problem().name()));
  }
  throw UserError(source.name, msg("neither its name nor the samples tell which problem it solves"),
                  msg("pass {}", one_of(choices)));
}

}  // namespace

Identifier::Identifier(Engine& engine, const Overrides& overrides)
    : engine_(engine),
      samples_(engine, {.scope = Scope::samples,
                        .limits = overrides.limits,
                        .compare = overrides.compare,
                        .tolerance = overrides.tolerance}) {}

Identity Identifier::identify(const fs::path& file, const Source& source, std::size_t lanes,
                              const Progress& progress) {
  const Clues clues = read_clues(engine_.catalogue(), file, source.main_text());
  if (clues.problem) return {Found{*clues.problem, clues.found_by}};

  check_file_sizes(source);
  progress.on_stage(Stage::compiling, 0, 0);
  const Build build = engine_.compiler().build(source);
  if (!build.program) return {DoesNotCompile(), build};
  if (!clues.unknown_id.empty()) {
    return {Unknown{clues.unknown_id, engine_.catalogue().ways_to_get(clues.unknown_id)}, build};
  }

  Tie best = best_by_samples(*build.program, lanes, progress);
  if (best.problems.size() != 1) return {std::move(best), build};
  return {Found{best.problems.front()->problem().location, FoundBy::samples}, build};
}

Tie Identifier::best_by_samples(const Program& program, std::size_t lanes,
                                const Progress& progress) {
  std::vector<std::shared_ptr<const ReadyProblem>> problems;
  std::vector<std::size_t> counts;
  for (const ProblemLocation& location : candidates_in(engine_.catalogue())) {
    counts.push_back(problems.emplace_back(samples_.get(location, progress))->sample_count());
  }

  progress.on_stage(Stage::trying_samples, 0, 0);
  Grader grader(engine_, program, lanes);
  const auto trial = [&](std::size_t index, std::size_t first, std::size_t count) {
    const ReadyProblem& ready = *problems[index];
    const Grade grade =
        grader.grade(std::span(ready.problem().tests).subspan(first, count),
                     {.limits = ready.limits_for(*program.language), .stop_after = nullptr});
    for (const TestResult& test : grade.tests) {
      if (test.verdict == Verdict::judge_error) throw SystemError("", test.reason);
    }
    return grade.passed();
  };

  Tie best;
  for (const std::size_t index : judge::best_by_samples(counts, engine_.jobs(), trial)) {
    best.problems.push_back(problems[index]);
  }
  return best;
}

const Found* require_problem(const Identity& identity, const Source& source) {
  if (const auto* tie = std::get_if<Tie>(&identity.match)) refuse_tie(source, *tie);
  if (const auto* unknown = std::get_if<Unknown>(&identity.match))
    refuse_unknown_id(source, *unknown);
  return std::get_if<Found>(&identity.match);
}

Message describe(FoundBy found_by) {
  switch (found_by) {
    case FoundBy::package:
      return msg("(the file is in its folder)");
    case FoundBy::file_name:
      return msg("(found by the file's name)");
    case FoundBy::folder_name:
      return msg("(found by the folder's name)");
    case FoundBy::comment:
      return msg("(found by a comment)");
    case FoundBy::only_problem:
      return msg("(the only problem here)");
    case FoundBy::samples:
      return msg("(found by its samples)");
    case FoundBy::user:
      break;
  }
  return {};
}

}  // namespace judge
