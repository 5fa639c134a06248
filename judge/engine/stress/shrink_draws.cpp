#include "engine/stress/shrink_draws.hpp"

#include <algorithm>
#include <bit>

namespace judge {
namespace {

// Sizes are drawn first.
constexpr std::size_t kSizeDraws = 4;
constexpr std::size_t kMaxRestarts = 128;

struct Edit {
  // The draw at `lowered` falls by `amount`. Then the run goes, or becomes zeros.
  std::size_t lowered = 0;
  std::uint64_t amount = 0;
  std::size_t start = 0;
  std::size_t size = 0;
  bool erases = true;

  Draws applied_to(Draws draws) const {
    draws[lowered] -= amount;
    const auto first = draws.begin() + static_cast<std::ptrdiff_t>(start);
    const auto last = first + static_cast<std::ptrdiff_t>(size);
    if (erases) {
      draws.erase(first, last);
    } else {
      std::fill(first, last, 0);
    }
    return draws;
  }
};

void add_lowerings(const Draws& draws, std::size_t first, std::size_t end,
                   std::vector<Edit>& edits) {
  for (std::size_t i = first; i < std::min(end, draws.size()); ++i) {
    // All of it, a half, an eighth and so on: a search by halves when it is repeated.
    for (std::uint64_t amount = draws[i]; amount > 1; amount /= amount == draws[i] ? 2 : 4) {
      edits.push_back({i, amount});
      if (amount <= draws[i] >> 7) break;
    }
    if (draws[i] > 0) edits.push_back({i, 1});
  }
}

std::vector<Edit> edits_of(const Draws& draws) {
  std::vector<Edit> edits;
  add_lowerings(draws, 0, kSizeDraws, edits);
  for (std::size_t size = std::bit_floor(draws.size() / 2); size > 0; size /= 2) {
    const std::size_t step = std::max(size, draws.size() / kMaxRestarts);
    for (std::size_t end = draws.size(); end > size; end -= std::min(step, end)) {
      const std::size_t start = end - size;
      // The run may be some items of a list, of one draw or two each, whose length was drawn.
      for (std::size_t length = 0; length < std::min<std::size_t>(start, 2); ++length) {
        for (const std::uint64_t items : {size, size / 2}) {
          if (items > 0 && items <= draws[length]) edits.push_back({length, items, start, size});
        }
      }
      edits.push_back({.start = start, .size = size});
      edits.push_back({.start = start, .size = size, .erases = false});
    }
  }
  add_lowerings(draws, kSizeDraws, kMaxRestarts, edits);
  return edits;
}

}  // namespace

void shrink_draws(Trials& trials, const Recipe& recipe, std::size_t budget) {
  CaseMaker& maker = trials.maker();
  std::optional<CaseMaker::Drawn> best = maker.draw(recipe, nullptr, 0);
  if (!best || best->input.text() != trials.best_text()) return;

  for (std::size_t from = 0; budget > 0;) {
    const std::vector<Edit> edits = edits_of(best->draws);
    const std::string text = trials.best_text();
    const auto drawn = [&](std::size_t item, std::size_t lane) {
      const Draws draws = edits[(from + item) % edits.size()].applied_to(best->draws);
      return draws == best->draws ? std::nullopt : maker.draw(recipe, &draws, lane);
    };
    const auto candidate = [&](std::size_t item, std::size_t lane) -> std::optional<std::string> {
      const std::optional<CaseMaker::Drawn> next = drawn(item, lane);
      if (!next || !is_simpler(next->input.text(), text)) return std::nullopt;
      return next->input.text();
    };
    const auto item = trials.first_failing(std::min(edits.size(), budget), candidate);
    if (!item || !(best = drawn(*item, 0))) return;
    budget -= *item + 1;
    from = (from + *item) % edits.size();
  }
}

}  // namespace judge
