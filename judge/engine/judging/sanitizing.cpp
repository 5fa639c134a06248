#include "engine/judging/sanitizing.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

void require_runtimes(const Build& build, const Language& language) {
  for (const std::string& line : split_lines(build.log)) {
    if (!contains(line, "ld") || !contains(line, "cannot ") || !contains(line, "san")) continue;
    throw MissingTool("",
                      msg("--sanitize needs the sanitizers' libraries: {}", printable_line(line)),
                      msg("install libasan and libubsan for {}", language.tool));
  }
}

}  // namespace

Sanitizing::Sanitizing(Engine& engine, const Problem& problem, const SolutionBuild& solution,
                       std::size_t lanes) {
  const Language& language = *solution.source().language;
  if (!std::ranges::all_of(problem.tests, &TestCase::needs_only_its_input)) {
    obstacle_ = msg("--sanitize does nothing for this kind of problem");
  } else if (language.sanitize.empty()) {
    obstacle_ = msg("--sanitize does nothing for {}", language.name);
  } else if (const Build build = solution.build_with_sanitizers(engine); build.program) {
    program_.emplace(engine.sandbox(), *build.program, solution.source(), lanes);
  } else {
    require_runtimes(build, language);
    obstacle_ = msg("the program does not compile with sanitizers, so they checked nothing");
  }
}

void Sanitizing::add_note(Result& result) const {
  const auto count = [&](TestResult::Sanitized how) {
    return std::ranges::count(result.tests, how, &TestResult::sanitized);
  };
  const std::size_t unfinished = count(TestResult::Sanitized::unfinished);
  if (!obstacle_.empty()) {
    result.notes.push_back({obstacle_});
  } else if (unfinished > 0) {
    result.notes.push_back(
        {msg("with sanitizers, {} of the tests did not run to the end", unfinished)});
  } else if (count(TestResult::Sanitized::fault) == 0 && result.verdict != Verdict::judge_error) {
    result.notes.push_back({msg("the sanitizers found no fault")});
  }
}

}  // namespace judge
