#include "drawer.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "edges.hpp"

namespace judge::derive {
namespace {

// Bounds that were meant for one large case are rarely meant for each of many.
constexpr double kMaxReads = 5'000'000;
constexpr double kMaxNestedReads = 500'000;
constexpr double kLettersInARead = 4;
// A list that a special case ends has no stated length, so it stays short.
constexpr Int kOpenLoopCases = 5;
constexpr int kRedrawsOfAToken = 40;

// A site, as far as the Drawer follows it. Its scope starts anew each time that its size is read.
struct Column {
  const Shape& shape;
  const Rule& rule;
  Int scope = -1;
  Int index = 0;
  Int total = 1;  // the reads to expect in this scope
  Int width = 1;  // of a row, if they are a grid
  Int first_low = 0;
  std::map<Int, Int> placed;  // counted symbols, by cell
  std::optional<Edges> edges;
  std::unordered_set<std::size_t> tokens;
  std::vector<std::string> texts;  // of this scope, if another site copies them
  bool is_copied = false;
  bool is_single = false;
};

Range narrowed(Range range, Int low, Int high) {
  const Int new_low = range.clamp(low);
  return {new_low, std::max(new_low, range.clamp(high))};
}

Int value_of(SiteId id, Int fallback) {
  const Site* site = site_so_far(id);
  return site == nullptr ? fallback : site->value;
}

Int on_step(Int value, Range range, const Rule& rule) {
  if (rule.step == 1) return value;
  const Int lower = value - (value % rule.step + 2 * rule.step - rule.remainder) % rule.step;
  return lower < range.low ? plus(lower, rule.step) : lower;
}

class Drawer : public Reader {
 public:
  Drawer(const Structure& structure, const Plan& plan, const Flavour& flavour)
      : structure_(structure), plan_(plan), flavour_(flavour) {}

  Int integer(Site& site, int /*decimals*/) override {
    Column& column = enter(site);
    const Rule& rule = column.rule;
    const Examples& examples = column.shape.examples;
    if (is_ending_) return examples.last_value.value_or(0);
    if (const auto example = example_for(site, column)) return examples.values[*example];
    if (!rule.symbols.empty()) return symbol_at(site, column, column.index, column.width);

    const Range range = range_for(site, column);
    const Int value = range.clamp(on_step(pick(site, column, range), range, rule));
    if (rule.link != Link::different || value != value_of(rule.other, value)) return value;
    return value > range.low ? value - 1 : plus(value, 1);
  }

  std::string token(Site& site, const Pattern& pattern, bool is_line) override {
    Column& column = enter(site);
    std::string text = next_token(site, column, pattern, is_line);
    if (column.is_copied) column.texts.push_back(text);
    return text;
  }

  bool at_end(const Site& site) override {
    return is_ending_ |= site.count >= rule_of(plan_, site.id).cases.value_or(loop_cases());
  }

 private:
  std::string next_token(const Site& site, Column& column, const Pattern& pattern, bool is_line) {
    const Examples& examples = column.shape.examples;
    if (is_ending_ && examples.last_value) return examples.last_token;
    if (const auto example = example_for(site, column)) return examples.tokens[*example];
    const Site* copied =
        column.rule.order == Order::copied ? site_so_far(column.rule.other) : nullptr;
    if (copied != nullptr) {
      const std::vector<std::string>& texts = columns_[copied->number]->texts;
      return texts[(column.index + column.rule.turn) % texts.size()];
    }

    const Range lengths = range_for(site, column);
    const Order order = column.rule.order == Order::shared_sum     ? Order::shared_sum
                        : is_size(site, column.shape, column.rule) ? flavour_.sizes
                                                                   : Order::uniform;
    const Int length = on_step(in_order(order, site, column, lengths), lengths, column.rule);
    if (!column.rule.symbols.empty()) return row_of_symbols(site, column, length);
    if (column.rule.order == Order::tiled) return tiling(site, column, length);
    std::string text = spell(pattern, column, length, key_of(site, column));
    for (int redraw = 0; column.rule.order == Order::distinct && redraw < kRedrawsOfAToken &&
                         !column.tokens.insert(std::hash<std::string>()(text)).second;
         ++redraw) {
      const std::uint64_t key = mix(key_of(site, column), redraw);
      text = spell(pattern, column, redraw % 2 == 0 ? lengths.high : lengths.at(key), key);
    }
    if (!is_line) std::ranges::replace(text, ' ', text.empty() ? 'a' : text.front());
    return text;
  }

  Int loop_cases() const {
    return flavour_.sizes == Order::low || flavour_.has_few_cases ? 1 : kOpenLoopCases;
  }

  std::uint64_t key_of(const Site& site, const Column& column) const {
    return mix(mix(flavour_.seed, site.id + column.rule.salt), site.count);
  }

  // The same for all reads of a scope.
  std::uint64_t scope_key(const Site& site, const Column& column) const {
    const Rule& rule = column.rule;
    const std::uint64_t key =
        mix(flavour_.seed, (rule.leader != 0 ? rule.leader : site.id) + rule.salt);
    return rule.spans_scopes || rule.leader != 0 ? key : mix(key, column.scope);
  }

  Column& enter(Site& site) {
    while (columns_.size() <= site.number) columns_.emplace_back();
    std::optional<Column>& slot = columns_[site.number];
    Column& column =
        slot ? *slot : slot.emplace(Column{structure_[site.id], rule_of(plan_, site.id)});
    if (site.count == 0) {
      column.is_single = is_single(column.shape);
      column.is_copied = std::ranges::any_of(plan_, [&](const auto& entry) {
        return entry.second.order == Order::copied && entry.second.other == site.id;
      });
    }
    is_ending_ |= column.shape.ends_loop && site.count >= loop_cases();
    Int scope = 0;
    for (const Factor& factor : column.shape.factors) {
      if (const Site* size = site_so_far(factor.size)) scope = std::max(scope, size->time);
    }
    ++column.index;
    if (scope != column.scope) start_scope(site, column, scope);
    return column;
  }

  static void start_scope(Site& site, Column& column, Int scope) {
    column.scope = scope;
    column.index = site.scope_sum = 0;
    column.first_low = site.range.low;
    column.placed.clear();
    column.edges.reset();
    column.tokens.clear();
    column.texts.clear();
    double product = column.shape.factors.empty() ? column.shape.probed_count : 1;
    double added = 0;
    column.width = static_cast<Int>(product);
    for (const Factor& factor : column.shape.factors) {
      if (!factor.is_innermost) continue;
      column.width = std::max<Int>(value_of(factor.size, 1), 1);
      product *= std::pow(column.width, factor.degree);
      added += column.width;
    }
    column.total = static_cast<Int>(std::clamp(std::max(product, added), 1.0, 1e15));
  }

  std::optional<std::size_t> example_for(const Site& site, const Column& column) const {
    const std::size_t count = column.shape.examples.values.size();
    if (count == 0) return std::nullopt;
    if (column.rule.order == Order::replayed) return site.count % count;
    if (column.rule.starts_with_examples && site.count < column.shape.examples.first_count) {
      return site.count;
    }
    if (column.rule.order != Order::sampled) return std::nullopt;
    return mix(flavour_.seed + column.rule.salt, site.count) % count;
  }

  Range range_for(const Site& site, const Column& column) const {
    const Rule& rule = column.rule;
    Range range =
        narrowed(site.range, rule.floor, std::min(rule.cap, plus(site.range.high, -rule.headroom)));
    // The value that ends a list would leave it empty.
    if (column.shape.ends_loop && site.kind == Kind::integer && range.size() > 1 &&
        column.shape.examples.last_value.value_or(0) == range.low) {
      ++range.low;
    }
    const Site* other = rule.link == Link::none ? nullptr : site_so_far(rule.other);
    if (other != nullptr) {
      const Int value = other->value;
      if (rule.link == Link::equal) return narrowed(range, value, value);
      if (rule.link == Link::at_most) range = narrowed(range, range.low, value);
      if (rule.link == Link::below) range = narrowed(range, range.low, plus(value, -1));
      if (rule.link == Link::at_least) range = narrowed(range, value, range.high);
      if (rule.link == Link::above) range = narrowed(range, plus(value, 1), range.high);
    }
    if (!is_size(site, column.shape, rule)) return range;
    // Sizes that differ show which of them a check means.
    const Int scale = flavour_.scale - (flavour_.scale > 20 ? 2 * Int(site.number % 7) : 0);
    const Int one = std::max<Int>(range.low, 1);
    const bool stays_one = flavour_.has_small_cases
                               ? !column.shape.is_read_once
                               : flavour_.has_few_cases && counts_cases(site.id);
    return narrowed(range, range.low,
                    stays_one ? one : std::min(plus(one, scale), affordable(site, column)));
  }

  bool counts_cases(SiteId id) const {
    return structure_[id].is_outer && std::ranges::none_of(plan_, [&](const auto& entry) {
             // The rows of a grid are no cases.
             const Shape& shape = structure_[entry.first];
             return entry.second.link == Link::equal && shape.factors.size() == 1 &&
                    shape.factors.front().size == id && structure_[entry.second.other].is_read_once;
           });
  }

  // Read once in the input, or once in its only case.
  bool is_single(const Shape& shape) const {
    if (shape.is_read_once || !flavour_.has_few_cases) return shape.is_read_once;
    if (shape.factors.empty()) return structure_.has_open_loop();
    return std::ranges::all_of(shape.factors,
                               [&](const Factor& factor) { return counts_cases(factor.size); });
  }

  // The largest size that keeps the input within its budget, given the sizes before it.
  Int affordable(const Site& size, const Column& column) const {
    const bool is_nested =
        !column.shape.is_read_once && size.kind == Kind::integer && !flavour_.has_few_cases;
    const double budget = (is_nested ? kMaxNestedReads : kMaxReads) /
                          (structure_.has_open_loop() && !is_nested ? loop_cases() : 1);
    double most = 1e18;
    for (const auto& [id, shape] : structure_.shapes()) {
      const Rule& rule = rule_of(plan_, id);
      const bool is_its_length = (id == size.id && size.kind == Kind::token) ||
                                 (rule.link == Link::equal && rule.other == size.id);
      double room = is_its_length ? budget * kLettersInARead : budget;
      int degree = is_its_length ? 1 : 0;
      for (const Factor& factor : shape.factors) {
        if (factor.size == size.id) {
          degree += factor.degree;
        } else if (const Site* known = site_so_far(factor.size);
                   known != nullptr && comes_before(*known, size)) {
          room /= std::pow(std::max<Int>(known->value, 1), factor.degree);
        }
      }
      if (degree > 0) most = std::min(most, std::pow(room, 1.0 / degree));
    }
    return std::max<Int>(static_cast<Int>(most), 1);
  }

  static bool comes_before(const Site& a, const Site& b) { return a.number < b.number; }

  Int pick(const Site& site, Column& column, Range range) {
    Order order = column.rule.order;
    if (order == Order::usual || order == Order::sampled || order == Order::replayed) {
      order = is_size(site, column.shape, column.rule) ? flavour_.sizes
              : column.is_single                       ? flavour_.singles
                                                       : flavour_.values;
    }
    if (order == Order::edge_end) return edge_end_;
    if (order != Order::edge_start) return in_order(order, site, column, range);
    if (!column.edges) column.edges.emplace(flavour_.values, scope_key(site, column));
    auto [from, to] =
        column.edges->next(static_cast<Int>(std::min<std::uint64_t>(range.size(), 1 << 30)));
    if (column.rule.is_reversed) std::swap(from, to);
    edge_end_ = range.low + to;
    return range.low + from;
  }

  Int in_order(Order order, const Site& site, const Column& column, Range range) const {
    const Rule& rule = column.rule;
    const std::uint64_t key = key_of(site, column);
    const Int own_index = rule.spans_scopes ? site.count : column.index;
    const Int index = own_index * rule.turns + rule.turn;
    switch (order) {
      case Order::low:
        return range.low;
      case Order::high:
        return range.high;
      case Order::extreme:
        return key % 2 == 0 ? plus(range.low, key % 8 / 6) : plus(range.high, -Int(key % 8 / 6));
      case Order::narrow:
        return narrowed(range, -5, plus(range.clamp(0), 8)).at(key);
      case Order::constant:
        return range.at(scope_key(site, column));
      case Order::ascending:
      case Order::descending:
        return sorted_value(order, {std::min(column.first_low, range.low), range.high}, index,
                            column.total * rule.turns, key);
      case Order::consecutive:
        return plus(std::max<Int>(column.first_low, rule.floor), index);
      case Order::distinct:
        return distinct_value(range, index, scope_key(site, column));
      case Order::distinct_pair:
        return paired_value(site, column, range);
      case Order::parent:
        return parent_value(site, column, range);
      case Order::symmetric: {
        const auto [row, place] = std::minmax({index / column.width, index % column.width});
        if (row == place) return range.clamp(0);
        return narrowed(range, range.size() > 2 ? 1 : 0, range.high)
            .at(mix(mix(scope_key(site, column), row), place));
      }
      case Order::rationed: {
        const Int share = value_of(rule.sum_site, 0);
        return plus(range.low,
                    (index + 1) * share / column.total > index * share / column.total ? 0 : 1);
      }
      case Order::shared_sum:
        return share_of_sum(site, column);
      default:
        return range.at(key);
    }
  }

  // Each value has a stretch of the range to itself, if there are enough.
  static Int sorted_value(Order order, Range range, Int index, Int total, std::uint64_t key) {
    const Int rank = order == Order::ascending ? index % total : total - 1 - index % total;
    const std::uint64_t stretch = range.size() / total;
    return range.at(stretch == 0 ? rank * range.size() / total : rank * stretch + key % stretch);
  }

  Int distinct_value(Range range, Int index, std::uint64_t key) const {
    const Order order = flavour_.values;
    if (order == Order::low || order == Order::ascending) return range.at(index);
    if (order == Order::high || order == Order::descending) {
      return range.at(range.size() - 1 - index % range.size());
    }
    return range.at(permuted(index, range.size(), key));
  }

  // The site before it goes through its values in rounds, and no round repeats a partner.
  Int paired_value(const Site& site, const Column& column, Range range) const {
    const Site* first = site_so_far(column.rule.other);
    if (first == nullptr) return range.low;
    const std::uint64_t key = scope_key(site, column);
    return range.at(mix(key, first->value) % range.size() +
                    permuted(column.index / first->range.size(), range.size(), key));
  }

  // A list that allows 0 or -1 starts with its root.
  Int parent_value(const Site& site, const Column& column, Range range) const {
    const Int earlier = column.index + (range.low < 1 ? 0 : 1);
    if (earlier == 0) return range.low;
    const Int first = column.rule.is_reversed ? 0 : 1;
    if (flavour_.values == Order::ascending) return first + earlier - 1;
    return first + static_cast<Int>(key_of(site, column) % earlier);
  }

  static Int share_of_sum(const Site& site, const Column& column) {
    const Rule& rule = column.rule;
    Int total = column.total;
    for (const Factor& factor : column.shape.factors) {
      if (rule.spans_scopes && !factor.is_innermost) {
        total *= std::max<Int>(value_of(factor.size, 1), 1);
      }
    }
    const Int sum = rule.sum_site != 0 ? value_of(rule.sum_site, 0) : rule.sum;
    const Int index = rule.spans_scopes ? site.count : column.index;
    return site.range.clamp(sum / total + (index % total < sum % total ? 1 : 0));
  }

  Int symbol_at(const Site& site, Column& column, Int cell, Int width) const {
    const Rule& rule = column.rule;
    const Int rows =
        std::max<Int>(site.kind == Kind::token ? column.total : column.total / width, 1);
    const Int margin = rule.border ? 1 : 0;
    const Int row = cell / width;
    const Int place = cell % width;
    const std::uint64_t key = scope_key(site, column);
    if (cell == 0 && rows > 2 * margin && width > 2 * margin) {
      const Int inner_width = width - 2 * margin;
      for (Int number = 0; const auto& [symbol, count] : rule.counted) {
        for (Int i = 0; i < count; ++i) {
          const auto inner =
              static_cast<Int>(permuted(number++, (rows - 2 * margin) * inner_width, key));
          column.placed[(inner / inner_width + margin) * width + inner % inner_width + margin] =
              symbol;
        }
      }
    }
    if (const auto found = column.placed.find(cell); found != column.placed.end()) {
      return found->second;
    }
    if (rule.border && (row == 0 || row == rows - 1 || place == 0 || place == width - 1)) {
      return *rule.border;
    }
    if (flavour_.values == Order::low) return rule.symbols.front();
    if (flavour_.values == Order::high) return rule.symbols.back();
    return rule.symbols[mix(key, cell) % rule.symbols.size()];
  }

  std::string row_of_symbols(const Site& site, Column& column, Int length) const {
    std::string text;
    for (Int place = 0; place < length; ++place) {
      text += static_cast<char>(symbol_at(site, column, column.index * length + place, length));
    }
    return text;
  }

  // It ends with the shortest example where the others no longer fit.
  std::string tiling(const Site& site, const Column& column, Int length) const {
    const std::vector<std::string>& tiles = column.shape.examples.tokens;
    const std::string& shortest = *std::ranges::min_element(tiles, {}, &std::string::size);
    std::string text;
    for (std::uint64_t key = key_of(site, column);; key = mix(key, 0)) {
      const Int room = length - std::ssize(text);
      const std::string& drawn = tiles[key % tiles.size()];
      const std::string& tile = std::ssize(drawn) <= room ? drawn : shortest;
      if (tile.empty() || std::ssize(tile) > room) return text.empty() ? shortest : text;
      text += tile;
    }
  }

  std::string spell(const Pattern& pattern, const Column& column, Int length,
                    std::uint64_t key) const {
    // A pattern that takes anything says nothing of the alphabet, but the examples do.
    const std::vector<Int>& seen = column.shape.examples.symbols;
    std::string alphabet = pattern.letters().allowed;
    if (pattern.letters().is_negated && !seen.empty()) alphabet.assign(seen.begin(), seen.end());
    std::string solid = alphabet;
    if (alphabet != " ") std::erase(solid, ' ');
    const Order own = column.rule.order;
    const Order order = own == Order::usual || own == Order::shared_sum ? flavour_.values : own;
    char last = ' ';
    return pattern.text(length, key, [&](const Pattern::Letters&, Int place, Int count) {
      const Int size = std::ssize(solid);
      if (order == Order::low) return solid.front();
      if (order == Order::high) return solid.back();
      if (order == Order::ascending) return solid[place * size / count];
      if (order == Order::descending) return solid[size - 1 - place * size / count];
      if (order == Order::consecutive) return solid[permuted(place, size, key)];
      // Statements rarely mean spaces at the ends, or two in a row, even if a pattern lets them by.
      const std::string& from = last == ' ' || place == count - 1 ? solid : alphabet;
      return last = from[mix(key, place) % from.size()];
    });
  }

  const Structure& structure_;
  const Plan& plan_;
  const Flavour& flavour_;
  std::deque<std::optional<Column>> columns_;  // by site
  Int edge_end_ = 0;
  bool is_ending_ = false;
};

}  // namespace

const Rule& rule_of(const Plan& plan, SiteId id) {
  static const Rule usual;
  const auto found = plan.find(id);
  return found == plan.end() ? usual : found->second;
}

bool is_size(const Site& site, const Shape& shape, const Rule& rule) {
  return shape.is_size || rule.is_size || (site.kind == Kind::token && site.range.size() > 4);
}

Outcome draw(const Structure& structure, const Plan& plan, const Flavour& flavour) {
  Drawer drawer(structure, plan, flavour);
  if (flavour.scale != kFullScale) drawer.max_cost /= 6;
  return attempt(drawer);
}

}  // namespace judge::derive
