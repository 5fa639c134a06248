#include "engine/stress/shrink_text.hpp"

#include <algorithm>
#include <random>

#include "base/text.hpp"
#include "engine/stress/cuts.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxRunsOfASize = 256;
constexpr std::size_t kChangesInAStep = 12;
constexpr std::size_t kCutsInAStep = 16;

// Lowers the values of a run of cells, counted in reading order.
struct Lowering {
  enum class To : std::uint8_t { zero, one, half, most, one_less };
  std::size_t start = 0;
  std::size_t size = 1;
  To to = To::zero;
};

std::string lowered(std::int64_t number, Lowering::To to) {
  using enum Lowering::To;
  if (to == zero || number == 0) return "0";
  if (to == one) return "1";
  if (to == half) return std::to_string(number / 2);
  if (to == most) return std::to_string(number - number / 8);
  return std::to_string(number > 0 ? number - 1 : number + 1);
}

// Every character becomes the blank of its kind.
std::string blanked(std::string word) {
  for (char& c : word) {
    if (is_digit(c)) {
      c = '0';
    } else if (is_letter(c)) {
      c = c == to_lower(c) ? 'a' : 'A';
    } else if (c != '-') {
      c = '.';
    }
  }
  return word;
}

Table applied(const Lowering& lowering, Table table, const std::vector<Place>& places) {
  for (const Place place : std::span(places).subspan(lowering.start, lowering.size)) {
    if (const auto number = table.number(place)) {
      table[place] = lowered(*number, lowering.to);
    } else if (lowering.to == Lowering::To::zero) {
      table[place] = blanked(table[place]);
    } else if (lowering.to == Lowering::To::one) {
      table[place] =
          table[place].size() > 1 ? table[place].substr(0, table[place].size() / 2) : ".";
    }
  }
  return table;
}

std::vector<Lowering> lowerings_of(const Table& table, const std::vector<Place>& places) {
  using enum Lowering::To;
  std::vector<Lowering> lowerings;
  const std::size_t cells = places.size();
  for (std::size_t size = std::max<std::size_t>(cells / 4, 1); size > 0 && cells > 0; size /= 4) {
    if (size < 4) size = 1;
    const std::size_t step = std::max(size, cells / kMaxRunsOfASize);
    for (std::size_t end = cells; end >= size; end -= std::min(step, end)) {
      for (const Lowering::To to : {zero, one, half, most, one_less}) {
        const bool is_number = table.number(places[end - 1]).has_value();
        if (to <= one || (is_number && size == 1)) lowerings.push_back({end - size, size, to});
      }
    }
  }
  return lowerings;
}

// Makes edits for as long as one keeps the table failing. `edits_of` gives their number, and a
// function that applies one. After a success it goes on from the same place in the list, since the
// edits before it have just been tried.
bool descend(Trials& trials, Table& table, const auto& edits_of) {
  bool changed = false;
  for (std::size_t from = 0;; changed = true) {
    const auto edits = edits_of(table);
    const std::size_t count = edits.first;
    const std::string text = table.text();
    const auto candidate = [&](std::size_t item, std::size_t) -> std::optional<std::string> {
      std::string next = edits.second((from + item) % count).text();
      return is_simpler(next, text) ? std::optional(std::move(next)) : std::nullopt;
    };
    const std::optional<std::size_t> item = trials.first_failing(count, candidate);
    if (!item) return changed;
    from = (from + *item) % count;
    table = Table::parse(edits.second(from).text());
  }
}

bool cut(Trials& trials, Table& start) {
  return descend(trials, start, [](const Table& table) {
    const std::vector<Cut> cuts = cuts_of(table);
    return std::pair(cuts.size(),
                     [cuts, &table](std::size_t i) { return cuts[i].applied_to(table); });
  });
}

bool lower(Trials& trials, Table& start) {
  return descend(trials, start, [](const Table& table) {
    const std::vector<Place> places = table.places();
    const std::vector<Lowering> lowerings = lowerings_of(table, places);
    return std::pair(lowerings.size(), [lowerings, places, &table](std::size_t i) {
      return applied(lowerings[i], table, places);
    });
  });
}

class Walk {
 public:
  // Cuts, some with a change besides, then changes alone.
  std::vector<std::string> steps_from(const Table& table) {
    std::vector<std::string> steps;
    std::vector<Cut> cuts = small_cuts_of(table);
    for (std::size_t i = 0; i < kCutsInAStep && !cuts.empty(); ++i) {
      std::swap(cuts[below(cuts.size())], cuts.back());
      steps.push_back(cuts.back().applied_to(table).text());
      cuts.pop_back();
    }
    for (std::size_t i = 0; i < kChangesInAStep; ++i) {
      Table next = table;
      for (std::size_t changes = 1 + below(2); changes > 0; --changes) change(next);
      steps.push_back(next.text());
    }
    return steps;
  }

 private:
  // The standard fixes this engine's numbers, but not those of its distributions.
  std::size_t below(std::size_t size) { return random_() % size; }

  // Takes a value from a line of the same shape, or trades with it, or counts up or down.
  void change(Table& table) {
    std::vector<Place> places = table.places();
    if (table.lines.size() > 1) std::erase_if(places, [](Place place) { return place.line == 0; });
    if (places.empty()) return;
    const Place place = places[below(places.size())];
    const std::size_t kind = below(3);
    std::erase_if(places, [&](Place other) {
      return table.width(other.line) != table.width(place.line) || table[other] == table[place];
    });
    const auto number = table.number(place);
    if (number && *number > 0 && *number < INT64_MAX && (kind == 0 || places.empty())) {
      table[place] = std::to_string(*number + (below(2) == 0 ? 1 : -1));
    } else if (!places.empty()) {
      const Place other = places[below(places.size())];
      const std::string old = std::exchange(table[place], table[other]);
      if (kind == 1) table[other] = old;
    }
  }

  std::mt19937_64 random_;
};

}  // namespace

void shrink_text(Trials& trials, const std::string& failing) {
  Table table = Table::parse(failing);
  cut(trials, table);
  while (lower(trials, table) && cut(trials, table)) {
  }
}

void wander(Trials& trials, std::size_t patience) {
  Walk walk;
  std::string here = trials.best_text();
  for (std::size_t idle = 0; idle < patience && !trials.is_late(); ++idle) {
    const std::vector<std::string> steps = walk.steps_from(Table::parse(here));
    const auto step = trials.first_failing(steps.size(), [&](std::size_t item, std::size_t) {
      const bool is_new = steps[item] != here && steps[item].size() <= here.size();
      return is_new ? std::optional(steps[item]) : std::nullopt;
    });
    if (!step) continue;
    if (steps[*step].size() < here.size()) idle = 0;
    here = steps[*step];
  }
}

}  // namespace judge
