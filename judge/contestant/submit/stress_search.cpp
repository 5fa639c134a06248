#include "contestant/submit/stress_search.hpp"

#include "contestant/identify/clues.hpp"
#include "contestant/submit/explain_report.hpp"
#include "engine/judging/judge.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/suite/explanation.hpp"

namespace judge {

std::optional<Identity> problem_named_by(const Catalogue& catalogue, const fs::path& file,
                                         const Source& source) {
  const Clues clues = read_clues(catalogue, file, source.main_text());
  if (!clues.problem || clues.found_by == FoundBy::only_problem) return std::nullopt;
  return Identity{Found{*clues.problem, clues.found_by}};
}

StressSearch search_for_failure(Engine& engine, const Source& source,
                                const std::optional<Identity>& identity, const Overrides& overrides,
                                StressOptions options, const std::string& language,
                                const Progress& progress) {
  const Found* found = identity ? require_problem(*identity, source) : nullptr;
  StressSearch search{.stress = {.seed = options.seed}};
  if (identity && found == nullptr) {
    search.stress.result = result_of(engine, source, *identity->build);
    return search;
  }
  if (identity) options.earlier_build = identity->earlier_build();
  search.problem = found != nullptr ? prepare(engine, found->problem, overrides, progress)
                                    : prepare(engine, unknown_problem(),
                                              {.scope = Scope::as_given,
                                               .limits = overrides.limits,
                                               .compare = overrides.compare,
                                               .tolerance = overrides.tolerance,
                                               .reference = overrides.reference,
                                               .validator = overrides.validator});
  search.stress = stress(engine, *search.problem, source, options);
  if (found == nullptr) {
    search.stress.result.problem = nullptr;
    return search;
  }
  search.found_by = found->found_by;
  const std::optional<Counterexample>& example = search.stress.counterexample;
  if (example && is_small_enough_to_explain(example->input())) {
    search.stress.explanation =
        explanation_of(engine, search.problem->problem(), example->input(), language);
  }
  return search;
}

}  // namespace judge
