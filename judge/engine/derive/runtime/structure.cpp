#include "structure.hpp"

#include <algorithm>
#include <cmath>

#include "trace.hpp"

namespace judge::derive {
namespace {

constexpr Int kProbedCases = 2;
// A value with fewer choices that is read again and again picks a kind of query.
constexpr std::uint64_t kFewestChoicesOfASize = 8;
constexpr std::uint64_t kMostSymbols = 20;
constexpr Int kMostCounted = 4;

// Keeps every value small and goes past failed checks, so that the validator reads to its end.
class Prober : public Reader {
 public:
  Prober(const Structure& structure, SiteId raised, Int by)
      : structure_(structure), raised_(raised), by_(by) {
    ignores_checks = true;
    max_bytes = 400'000;
    max_cost = 3'000'000;
  }

  Int integer(Site& site, int /*decimals*/) override {
    const Range range = site.range;
    if (is_ending(site)) return structure_[site.id].examples.last_value.value_or(0);
    if (range.size() < kFewestChoicesOfASize) {
      return site.count > 0 ? range.at(site.count) : range.low + (site.id == raised_ ? by_ : 0);
    }
    return plus(std::max<Int>(range.low, 1), 5 + (site.id == raised_ ? by_ : 0));
  }

  std::string token(Site& site, const Pattern& pattern, bool /*is_line*/) override {
    const Examples& examples = structure_[site.id].examples;
    if (is_ending(site)) return examples.last_token;
    // A text of free form is likely to be parsed, and so must make sense.
    if (pattern.letters().is_negated && !examples.tokens.empty()) return examples.tokens.front();
    const std::uint64_t key = mix(site.id, site.count);
    return pattern.text(6, key, [&](const Pattern::Letters& letters, Int place, Int) {
      return letters.allowed[mix(key, place) % letters.allowed.size()];
    });
  }

  bool at_end(const Site& site) override { return site.count >= kProbedCases; }

 private:
  bool is_ending(const Site& site) {
    return is_ending_ |= structure_[site.id].ends_loop && site.count >= kProbedCases;
  }

  const Structure& structure_;
  SiteId raised_;
  Int by_;
  bool is_ending_ = false;
};

// Its reads, and the letters that its pattern asks for.
Int extent_of(const Outcome& outcome) {
  Int extent = 0;
  for (const Site& site : outcome.sites) {
    extent += site.count + (site.kind == Kind::token ? site.range.low : 0);
  }
  return extent;
}

int degree_of(Int count, Int raised_count, Int value, Int raised_value) {
  if (count == 0 || value <= 1 || raised_value <= value) return 1;
  const double power = std::log(static_cast<double>(raised_count) / count) /
                       std::log(static_cast<double>(raised_value) / value);
  return static_cast<int>(power + 0.25);
}

using Grid = std::vector<std::vector<Int>>;

// One for each time that the site's size is read.
void add_grids(SiteId id, const Shape& shape, const std::string& input,
               const std::vector<Read>& trace, std::vector<Grid>& grids) {
  bool starts_grid = true;
  bool starts_row = true;
  for (const Read& read : trace) {
    starts_grid |= std::ranges::count(shape.factors, read.site, &Factor::size) > 0;
    starts_row |= read.kind == Kind::line_end;
    if (read.site != id) continue;
    if (read.kind == Kind::integer && read.range.size() > kMostSymbols) return;
    if (starts_grid) grids.emplace_back();
    if (starts_grid || starts_row) grids.back().emplace_back();
    starts_grid = starts_row = false;
    std::vector<Int>& row = grids.back().back();
    if (read.kind == Kind::integer) {
      row.push_back(read.value);
    } else {
      for (const char letter : input.substr(read.offset, read.value)) row.push_back(letter);
    }
  }
}

bool has_border(const Grid& grid, Int symbol) {
  const auto is_solid = [&](const std::vector<Int>& row) {
    return std::ranges::count(row, symbol) == std::ssize(row);
  };
  return grid.size() > 2 && is_solid(grid.front()) && is_solid(grid.back()) &&
         std::ranges::all_of(grid, [&](const std::vector<Int>& row) {
           return !row.empty() && row.front() == symbol && row.back() == symbol;
         });
}

}  // namespace

Structure::Structure(const std::vector<std::string>& examples) {
  std::vector<std::vector<Read>> traces;
  for (const std::string& input : examples) {
    Outcome outcome = trace_of(input);
    traces.push_back(outcome.is_valid() ? std::move(outcome.trace) : std::vector<Read>());
    add_examples(input, traces.back());
  }

  Outcome base = probe(0, 0);
  const auto looping =
      std::ranges::find_if(base.sites, [](const Site& s) { return s.count > 500; });
  if (base.status == Outcome::Status::too_large && looping != base.sites.end()) {
    shapes_[looping->id].ends_loop = has_open_loop_ = true;
    base = probe(0, 0);
  }
  for (const Site& site : base.sites) {
    shapes_[site.id].is_read_once = site.count == 1;
    shapes_[site.id].probed_count = site.count;
    has_open_loop_ |= site.kind == Kind::end_query && site.count > 1;
  }
  find_sizes(base);
  for (const auto& [id, shape] : shapes_) study_symbols(id, examples, traces);
}

const Shape& Structure::operator[](SiteId id) const {
  static const Shape unknown;
  const auto found = shapes_.find(id);
  return found == shapes_.end() ? unknown : found->second;
}

Outcome Structure::probe(SiteId raised, Int by) const {
  Prober prober(*this, raised, by);
  return attempt(prober);
}

void Structure::find_sizes(const Outcome& base) {
  std::map<SiteId, Outcome> raised;
  for (const Site& site : base.sites) {
    if (site.kind != Kind::integer || site.range.size() < 3) continue;
    const Int between = extent_of(probe(site.id, 1));
    if (between <= extent_of(base)) continue;
    Outcome outcome = probe(site.id, 2);
    if (extent_of(outcome) <= between) continue;
    shapes_[site.id].is_size = true;
    raised[site.id] = std::move(outcome);
  }

  const auto count_in = [](const Outcome& outcome, SiteId id) {
    const Site* site = outcome.find(id);
    return site == nullptr ? 0 : site->count;
  };
  const auto grows = [&](SiteId id, SiteId size) {
    return count_in(raised[size], id) > count_in(base, id);
  };
  // Raising n also raises m when m is at least n - 1, and the edges follow m alone.
  const auto is_indirect = [&](SiteId id, SiteId size) {
    return std::ranges::any_of(base.sites, [&](const Site& other) {
      const Site* now = raised[size].find(other.id);
      return other.id != size && raised.contains(other.id) && now != nullptr &&
             now->count == other.count && now->value != other.value && grows(id, other.id);
    });
  };
  for (const Site& size : base.sites) {
    if (!raised.contains(size.id)) continue;
    const Site* now = raised[size.id].find(size.id);
    for (const Site& site : raised[size.id].sites) {
      if (!grows(site.id, size.id) || is_indirect(site.id, size.id)) continue;
      shapes_[site.id].is_read_once = false;
      shapes_[site.id].factors.push_back(
          {size.id, degree_of(count_in(base, site.id), site.count, size.value, now->value)});
      const bool has_length = site.kind == Kind::token && site.range.size() > 30;
      shapes_[size.id].is_outer |= shapes_[site.id].is_size || has_length;
    }
  }
  for (auto& [id, shape] : shapes_) {
    for (Factor& factor : shape.factors) {
      factor.is_innermost =
          count_in(base, factor.size) == count_in(base, shape.factors.back().size);
    }
  }
}

void Structure::add_examples(const std::string& input, const std::vector<Read>& trace) {
  for (const Read& read : trace) {
    if (read.kind != Kind::integer && read.kind != Kind::token) continue;
    Examples& examples = shapes_[read.site].examples;
    examples.values.push_back(read.value);
    examples.last_value = read.value;
    if (read.kind != Kind::token) continue;
    examples.last_token = examples.tokens.emplace_back(input, read.offset, read.value);
  }
  for (auto& [id, shape] : shapes_) {
    if (shape.examples.first_count == 0)
      shape.examples.first_count = std::ssize(shape.examples.values);
  }
}

void Structure::study_symbols(SiteId id, const std::vector<std::string>& inputs,
                              const std::vector<std::vector<Read>>& traces) {
  Examples& examples = shapes_[id].examples;
  std::vector<Grid> grids;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    add_grids(id, shapes_[id], inputs[i], traces[i], grids);
  }
  std::map<Int, Int> totals;
  std::vector<std::map<Int, Int>> counts(grids.size());
  for (std::size_t i = 0; i < grids.size(); ++i) {
    for (const std::vector<Int>& row : grids[i]) {
      for (const Int symbol : row) ++totals[symbol], ++counts[i][symbol];
    }
  }
  for (const auto& entry : totals) {
    const Int symbol = entry.first;
    examples.symbols.push_back(symbol);
    const Int count = counts.front()[symbol];
    if (count <= kMostCounted &&
        std::ranges::all_of(counts, [&](auto& one) { return one[symbol] == count; })) {
      examples.counted[symbol] = count;
    }
    if (std::ranges::all_of(grids, [&](const Grid& grid) { return has_border(grid, symbol); })) {
      examples.border = symbol;
    }
  }
  std::ranges::stable_sort(examples.symbols, std::greater(), [&](Int s) { return totals[s]; });
}

}  // namespace judge::derive
