#include "online/web/explanations.hpp"

#include "base/http/request.hpp"
#include "base/scope_exit.hpp"
#include "engine/suite/explanation.hpp"
#include "online/queue/log.hpp"

namespace judge::web {
namespace {

constexpr int kMaxCallers = 8;
// A longer text or a larger picture would explain nothing.
constexpr std::uint64_t kMaxInputBytes = 64 * kKiB;

}  // namespace

bool Explanations::exists_for(const ServedProblem& problem) const {
  try {
    return find_explainer(engine_, problem.problem()).has_value();
  } catch (const Error&) {
    return false;
  }
}

Explanations::Explanation Explanations::of(const ServedProblem& problem, const TestCase& test,
                                           const std::string& language) {
  const ScopeExit uncount([&] { --callers_; });
  if (++callers_ > kMaxCallers)
    throw http::Refusal(429, msg("The server is busy. Try again shortly."));
  return turns_.with(problem.id, [&](std::monostate) { return explain(problem, test, language); });
}

Explanations::Explanation Explanations::explain(const ServedProblem& problem, const TestCase& test,
                                                const std::string& language) {
  try {
    const std::optional<fs::path> path = find_explainer(engine_, problem.problem());
    if (!path || test.input.size() > kMaxInputBytes) return {};
    Explainer explainer(engine_, problem.problem(), *path);  // its runs are cached
    return {explainer.text(test, language), explainer.svg(test, language)};
  } catch (const Error& error) {
    log_line(error.what());
    return {};
  }
}

}  // namespace judge::web
