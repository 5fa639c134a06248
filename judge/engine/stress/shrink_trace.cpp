#include "engine/stress/shrink_trace.hpp"

#include "base/text.hpp"

namespace judge {

void shrink_by_trace(Trials& trials) {
  BackwardValidator& validator = trials.maker().backward_validator();
  // The cuts before one that worked have just failed, so they wait for the next round.
  std::size_t first = 0;
  bool has_shrunk = false;
  while (!trials.is_late()) {
    const std::vector<DerivedInput> cuts = validator.cuts(Blob(trials.best_text()), first);
    if (cuts.empty()) {
      if (!std::exchange(has_shrunk, false)) return;
      first = 0;
      continue;
    }
    const std::optional<std::size_t> failing = trials.first_failing(
        cuts.size(), [&](std::size_t item, std::size_t) { return cuts[item].input.text(); });
    has_shrunk |= failing.has_value();
    first = parse_integer(cuts[failing.value_or(cuts.size() - 1)].name).value_or(INT32_MAX);
    if (!failing) ++first;
  }
}

}  // namespace judge
