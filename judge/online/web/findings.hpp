// What a learner gets after a verdict: the cause of a crash, and a small counterexample. Looking at
// the submission is what starts the search.
#pragma once

#include "online/web/actions.hpp"

namespace judge::web {

struct Findings {
  bool seeks_cause = false, seeks_counterexample = false;
  bool has_searched = false;  // for a counterexample
  std::optional<CrashCause> cause;
  std::optional<Result> counterexample;  // its evidence has the whole input
};

Findings findings_on(const RequestContext& context, const Submission& submission,
                     const Status& status);

}  // namespace judge::web
