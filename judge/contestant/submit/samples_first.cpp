#include "contestant/submit/samples_first.hpp"

#include <algorithm>

#include "engine/derive/collection_suite.hpp"

namespace judge {

Judged judge_samples_first(Engine& engine, const ProblemLocation& location, const Source& source,
                           const Overrides& overrides, const JudgingPolicy& policy,
                           const Progress& progress) {
  Problem problem = engine.load(location);
  const auto judge_within = [&](Problem its, Scope scope) {
    Overrides scoped = overrides;
    scoped.scope = scope;
    auto ready = prepare(engine, std::move(its), scoped, progress);
    return Judged{ready, judge(engine, *ready, source, policy, progress)};
  };
  if (!overrides.own_input && !policy.run_all &&
      std::ranges::none_of(problem.faults, &Fault::spoils_verdicts) &&
      awaits_collection_suite(engine, problem)) {
    Judged early = judge_within(problem, Scope::samples);
    if (const std::optional<Evidence>& evidence = early.result.evidence) {
      // Under the problem's own comparison, which is all that its references answer for.
      const auto own = prepare(engine, problem, {.scope = Scope::samples});
      confirm_given_test(engine, own->problem(), own->problem().tests.at(evidence->index));
    }
    if (early.result.verdict != Verdict::accepted) return early;
  }
  return judge_within(std::move(problem), overrides.scope);
}

}  // namespace judge
