#include "repairs.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "drawer.hpp"

namespace judge::derive {
namespace {

constexpr std::size_t kMostSites = 12;
constexpr std::size_t kMostSymbolsTried = 6;

// Repairs are tried rank by rank, and within a rank from the latest read back.
enum class Rank : std::uint8_t { compared, shaped, guessed, redrawn, borrowed, flat };

class Repairs {
 public:
  Repairs(const Structure& structure, const Plan& plan, const Outcome& failure)
      : structure_(structure), plan_(plan), failure_(failure), sites_(failure.sites) {
    std::erase_if(sites_, [](const Site& site) { return site.count == 0; });
    std::ranges::sort(sites_, std::greater(), &Site::time);
    sites_.resize(std::min(sites_.size(), kMostSites));
  }

  std::vector<Plan> all() {
    for (const auto& [left, right] : failure_.comparisons) {
      follow_comparison(left, right);
      follow_comparison(right, left);
    }
    for (const Site& site : sites_) {
      if (site.kind == Kind::end_query) {
        for (const Int cases : {0, 1}) add(Rank::guessed, site, [&](Rule& r) { r.cases = cases; });
        continue;
      }
      if (site.kind == Kind::token) {
        for_token(site);
      } else if (sized(site)) {
        for_size(site);
      } else {
        structure_[site.id].is_read_once ? for_single(site) : for_list(site);
        for_pair(site);
      }
      for_line(site);
    }
    for_whole_cases();
    return sorted();
  }

  std::vector<Plan> retreats() {
    for (const Site& site : sites_) {
      if (!sized(site)) continue;
      // The list may end just before the item that failed.
      for (const Site& item : sites_) {
        const std::vector<Factor>& factors = structure_[item.id].factors;
        if (factors.size() == 1 && factors[0].size == site.id && item.count <= site.value) {
          cap(Rank::compared, site, item.count - 1);
        }
      }
      cap(Rank::shaped, site, site.value / 2);
      cap(Rank::guessed, site, site.value / 10);
      cap(Rank::redrawn, site, static_cast<Int>(std::sqrt(std::max<Int>(site.value, 0))));
      set_order(Rank::borrowed, site, Order::sampled);
    }
    return sorted();
  }

 private:
  using Change = std::function<void(Rule&)>;

  bool sized(const Site& site) const {
    return is_size(site, structure_[site.id], rule_of(plan_, site.id));
  }

  void add(Rank rank, Plan plan) {
    std::erase_if(plan, [](const auto& entry) { return entry.second == Rule(); });
    if (plan != plan_) found_.emplace_back(rank, std::move(plan));
  }

  void add(Rank rank, const Site& site, const Change& change) {
    Plan plan = plan_;
    change(plan[site.id]);
    add(rank, std::move(plan));
  }

  void add(Rank rank, const Site& first, const Site& second,
           const std::function<void(Rule&, Rule&)>& change) {
    Plan plan = plan_;
    change(plan[first.id], plan[second.id]);
    add(rank, std::move(plan));
  }

  void set_order(Rank rank, const Site& site, Order order) {
    add(rank, site, [&](Rule& rule) {
      rule.order = order;
      rule.symbols.clear();
    });
  }

  void cap(Rank rank, const Site& site, Int value) {
    if (value < site.range.low || value >= site.value) return;
    add(rank, site, [&](Rule& rule) {
      rule.cap = value;
      rule.floor = std::min(rule.floor, value);
    });
  }

  void link(Rank rank, const Site& site, Link how, const Site& other) {
    add(rank, site, other, [&](Rule& rule, Rule& others) {
      rule.link = how;
      rule.other = other.id;
      if (how == Link::above) others.headroom = rule.headroom + 1;
      if (how == Link::below) others.floor = plus(std::max(site.range.low, rule.floor), 1);
      if (site.kind == Kind::token && other.kind == Kind::integer) others.is_size = true;
    });
  }

  std::vector<Plan> sorted() {
    std::ranges::stable_sort(found_, {}, &std::pair<Rank, Plan>::first);
    std::vector<Plan> plans;
    for (auto& [rank, plan] : found_) {
      if (std::ranges::find(plans, plan) == plans.end()) plans.push_back(std::move(plan));
    }
    return plans;
  }

  // A size is lowered only for a check that comes before the items that it counts.
  bool may_lower(const Site& site) const {
    return !sized(site) || std::ranges::none_of(sites_, [&](const Site& later) {
      return later.time > site.time &&
             (later.count != site.count ||
              std::ranges::count(structure_[later.id].factors, site.id, &Factor::size) > 0);
    });
  }

  // The failed check compared `got` with `bound`. A site that has just read `got` may be to blame.
  void follow_comparison(Int got, Int bound) {
    for (const Site& site : sites_) {
      if (site.kind == Kind::end_query) continue;
      if (site.value == got) follow_value(site, bound);
      const bool is_summed = site.sum == got || site.scope_sum == got;
      if (!structure_[site.id].is_read_once && bound > 0 && got != bound &&
          (is_summed || (got > bound && !sized(site) && &site == &sites_.front()))) {
        share_sum(is_summed ? Rank::compared : Rank::guessed, site, bound, site.sum == got);
      }
      if (got <= bound || bound <= 0 || !may_lower(site)) continue;
      // Compilers turn 1 <= x && x <= 9 into x - 1 <= 8, and a product shrinks with its factor.
      if (site.value > got && site.value - got <= 100) {
        cap(Rank::compared, site, site.value - (got - bound));
      }
      if (site.time + 4 > sites_.front().time) {
        cap(Rank::shaped, site, static_cast<Int>(1.0L * site.value * bound / got));
        cap(Rank::guessed, site, site.value - (got - bound));
      }
    }
  }

  void follow_value(const Site& site, Int bound) {
    for (const Site& other : sites_) {
      if (other.number >= site.number || other.value != bound) continue;
      if (site.kind == Kind::token) link(Rank::compared, site, Link::equal, other);
      if (!may_lower(site) || !(sized(site) || structure_[site.id].is_read_once)) continue;
      if (site.value > bound) link(Rank::compared, site, Link::at_most, other);
      if (site.value >= bound) link(Rank::compared, site, Link::below, other);
      if (site.value < bound) link(Rank::compared, site, Link::at_least, other);
      if (site.value <= bound) link(Rank::compared, site, Link::above, other);
    }
    // In a list, the bound is more likely another item than a constant.
    const Rank rank =
        sized(site) || structure_[site.id].is_read_once ? Rank::compared : Rank::guessed;
    for (const Int margin : {0, 1}) {
      if (may_lower(site)) cap(rank, site, plus(bound, -margin));
      if (site.value >= plus(bound, margin) || bound > site.range.high) continue;
      add(rank, site, [&](Rule& rule) {
        rule.floor = plus(bound, margin);
        rule.cap = std::max(rule.cap, rule.floor);
      });
    }
    if (!may_lower(site) || site.range.clamp(bound) != bound) return;
    add(site.kind == Kind::token ? Rank::shaped : Rank::flat, site,
        [&](Rule& rule) { rule.floor = rule.cap = bound; });
  }

  void share_sum(Rank rank, const Site& site, Int sum, bool spans_scopes) {
    const auto share = [&](Int amount, SiteId giver) {
      add(rank, site, [&](Rule& rule) {
        rule.order = Order::shared_sum;
        rule.spans_scopes = spans_scopes;
        rule.sum = amount;
        rule.sum_site = giver;
      });
    };
    for (const Site& other : sites_) {
      if (other.number < site.number && other.value == sum) share(0, other.id);
    }
    share(sum, 0);
    share(sum - 1, 0);
  }

  void try_steps(const Site& site, std::initializer_list<std::pair<Int, Int>> steps) {
    for (const auto& step : steps) {
      add(Rank::guessed, site, [&](Rule& rule) { std::tie(rule.step, rule.remainder) = step; });
    }
  }

  void redraw(const Site& site, int times, Order order) {
    for (int i = 1; i <= times; ++i) {
      add(Rank::redrawn, site, [&](Rule& rule) {
        if (order != Order::usual) rule.order = order;
        rule.salt += i;
      });
    }
  }

  void for_size(const Site& site) {
    try_steps(site, {{2, 0}, {2, 1}, {3, 0}, {4, 0}});
    if (!may_lower(site)) return;
    const Int top = std::max<Int>(site.value, 1);
    cap(Rank::guessed, site, site.value - 1);
    for (const Int spare : {0, 1}) {
      cap(Rank::redrawn, site, static_cast<Int>(std::bit_floor<std::uint64_t>(top)) - spare);
    }
  }

  void for_single(const Site& site) {
    try_steps(site, {{2, 0}, {2, 1}, {5, 0}, {10, 0}, {100, 0}});
    // One of the largest few is a prime, or coprime to the others.
    const Int tries = &site - sites_.data() < 2 ? 64 : 3;
    for (Int below = 1; below <= tries; ++below) {
      Plan plan = plan_;
      plan[site.id].headroom += below;
      const Rule& rule = plan[site.id];
      if (rule.link == Link::above || rule.link == Link::at_least)
        plan[rule.other].headroom += below;
      add(below <= 3 ? Rank::guessed : Rank::redrawn, std::move(plan));
    }
    redraw(site, 8, Order::uniform);
    set_order(Rank::flat, site, Order::low);
    set_order(Rank::flat, site, Order::narrow);
  }

  void for_list(const Site& site) {
    for (const Order order : {Order::distinct, Order::ascending, Order::descending}) {
      set_order(Rank::shaped, site, order);
    }
    add(Rank::shaped, site, [](Rule& rule) {
      rule.order = Order::distinct;
      rule.spans_scopes = true;
    });
    for (const Order order :
         {Order::symmetric, Order::parent, Order::consecutive, Order::uniform}) {
      set_order(Rank::guessed, site, order);
    }
    add(Rank::guessed, site, [](Rule& rule) {
      rule.order = Order::parent;
      rule.is_reversed = true;
    });
    add(Rank::guessed, site, [](Rule& rule) { rule.floor = 1; });
    try_steps(site, {{2, 0}, {2, 1}, {5, 0}, {10, 0}, {100, 0}});
    for (const Site& other : sites_) {
      if (other.number >= site.number || other.kind != Kind::integer) continue;
      if (site.range.size() == 2 && sized(other)) {
        add(Rank::shaped, site,
            [&](Rule& rule) { rule = {.order = Order::rationed, .sum_site = other.id}; });
      }
      if (structure_[other.id].is_read_once) {
        link(Rank::redrawn, site, Link::at_most, other);
        link(Rank::redrawn, site, Link::different, other);
      } else if (other.range == site.range) {
        take_turns(Rank::guessed, {&other, &site}, Order::distinct);
      }
    }
    std::vector<Int> symbols = structure_[site.id].examples.symbols;
    if (symbols.empty() && site.range.size() <= kMostSymbolsTried) {
      for (Int value = site.range.low; value <= site.range.high; ++value) symbols.push_back(value);
    }
    try_symbols(site, symbols);
    redraw(site, 3, Order::usual);
    for (const Order order : {Order::narrow, Order::high, Order::low, Order::constant}) {
      set_order(Rank::flat, site, order);
    }
  }

  void take_turns(Rank rank, const std::vector<const Site*>& sites, Order order) {
    Plan plan = plan_;
    for (Int turn = 0; const Site* site : sites) {
      plan[site->id] = {
          .order = order, .leader = sites.front()->id, .turn = turn++, .turns = std::ssize(sites)};
    }
    add(rank, std::move(plan));
  }

  // The integers of its line, up to the site.
  std::vector<const Site*> line_up_to(const Site& site) const {
    std::vector<const Site*> line;
    for (const Site* at = &site; at != nullptr && std::ranges::count(line, at) == 0;
         at = failure_.find(at->before)) {
      line.insert(line.begin(), at);
      if (at->before == site.id) break;
    }
    return line;
  }

  void for_pair(const Site& second) {
    std::vector<const Site*> line = line_up_to(second);
    std::erase_if(line,
                  [&](const Site* site) { return site->kind != Kind::integer || sized(*site); });
    if (line.size() < 2) return;
    const Site& first = *line[line.size() - 2];
    if (!structure_[second.id].is_read_once) {
      add(Rank::shaped, first, second, [](Rule& start, Rule& end) {
        start = {.order = Order::edge_start};
        end = {.order = Order::edge_end};
      });
      add(Rank::shaped, first, second, [&](Rule& start, Rule& end) {
        start.order = Order::distinct;
        end = {.order = Order::distinct_pair, .other = first.id};
      });
      add(Rank::guessed, first, second, [](Rule& start, Rule& end) {
        start = {.order = Order::edge_start, .is_reversed = true};
        end = {.order = Order::edge_end};
      });
      for (const Order order : {Order::distinct, Order::ascending}) {
        take_turns(Rank::guessed, {&first, &second}, order);
        take_turns(Rank::guessed, line, order);
      }
    }
    // As in l r, and in x1 y1 x2 y2. These go before edges, which would also be in order.
    for (std::size_t back = 2; back <= std::min<std::size_t>(line.size(), 4); ++back) {
      const Site& other = *line[line.size() - back];
      const bool was_compared = std::ranges::any_of(failure_.comparisons, [&](Comparison one) {
        return std::minmax(one.left, one.right) == std::minmax(other.value, second.value);
      });
      const Rank rank =
          was_compared && other.value != second.value ? Rank::compared : Rank::guessed;
      for (const Link how :
           {Link::at_least, Link::above, Link::at_most, Link::below, Link::different}) {
        link(rank, second, how, other);
      }
    }
  }

  void try_symbols(const Site& site, const std::vector<Int>& symbols) {
    if (symbols.empty()) return;
    const Examples& examples = structure_[site.id].examples;
    const Rule& now = rule_of(plan_, site.id);
    const auto fill = [&](Rank rank, std::vector<Int> from, const std::map<Int, Int>& counted) {
      std::erase_if(from, [&](Int symbol) { return counted.contains(symbol); });
      if (from.empty()) from = symbols;  // the counted ones may fill the grid
      add(rank, site, [&](Rule& rule) {
        rule.symbols = from;
        rule.counted = counted;
        rule.border = examples.border;
      });
    };
    const std::map<Int, Int>& counted = now.symbols.empty() ? examples.counted : now.counted;
    fill(Rank::shaped, symbols, examples.counted);
    fill(Rank::guessed, symbols, {});
    std::map<Int, Int> all_but_two = counted;
    for (std::size_t i = 0; i < std::min(symbols.size(), kMostSymbolsTried); ++i) {
      std::map<Int, Int> one_more = counted;
      one_more.emplace(symbols[i], 1);
      if (i >= 2) all_but_two.emplace(symbols[i], 1);
      fill(Rank::guessed, symbols, one_more);
      // A maze with few walls is connected.
      std::vector<Int> mostly(8 * symbols.size(), symbols[i]);
      mostly.insert(mostly.end(), symbols.begin(), symbols.end());
      fill(Rank::redrawn, mostly, counted);
      fill(Rank::flat, {symbols[i]}, counted);
    }
    fill(Rank::redrawn, symbols, all_but_two);
  }

  void for_token(const Site& site) {
    const Examples& examples = structure_[site.id].examples;
    if (!structure_[site.id].is_read_once) set_order(Rank::shaped, site, Order::distinct);
    try_symbols(site, examples.symbols.empty()
                          ? std::vector<Int>(site.letters.begin(), site.letters.end())
                          : examples.symbols);
    for (const Site& other : sites_) {
      if (other.kind != Kind::token || other.number >= site.number || other.before == site.id ||
          other.id == site.before)
        continue;
      // The two names of a pair often must differ.
      for (const Int turn : {0, 1}) {
        add(Rank::guessed, site,
            [&](Rule& rule) { rule = {.order = Order::copied, .turn = turn, .other = other.id}; });
      }
    }
    if (sized(site)) try_steps(site, {{2, 0}, {2, 1}});
    redraw(site, 6, Order::usual);
    for (const Order order : {Order::uniform, Order::consecutive, Order::ascending}) {
      set_order(Rank::redrawn, site, order);
    }
    if (!examples.tokens.empty()) set_order(Rank::redrawn, site, Order::tiled);
    // A number as text must not start with 0, nor pass a bound that has as many digits.
    if (site.letters.find('1') != std::string::npos) {
      for (const Int spare : {0, 1}) {
        add(Rank::redrawn, site, [&](Rule& rule) {
          rule.symbols = {'1', '2', '3', '4', '5', '6', '7', '8', '9'};
          std::erase_if(rule.symbols, [&](Int digit) {
            return site.letters.find(static_cast<char>(digit)) == std::string::npos;
          });
          rule.headroom = spare;
        });
      }
      if (may_lower(site)) cap(Rank::redrawn, site, site.value - 1);
    }
    set_order(Rank::flat, site, Order::low);
    set_order(Rank::flat, site, Order::high);
  }

  void for_line(const Site& site) {
    if (structure_[site.id].examples.values.empty()) return;
    if (site.kind == Kind::integer && sized(site)) return;
    const Rank rank = sized(site) ? Rank::flat : Rank::borrowed;
    add(rank, site, [](Rule& rule) { rule = {.order = Order::sampled}; });
    Plan sampled = plan_;
    Plan started = plan_;
    for (const Site* member : line_up_to(site)) {
      if (structure_[member->id].is_size) continue;
      sampled[member->id] = {.order = Order::sampled};
      started[member->id].starts_with_examples = true;
    }
    if (!structure_[site.id].is_read_once) add(Rank::redrawn, std::move(started));
    add(rank, std::move(sampled));
  }

  // Many cases make a large input too, however small each one is.
  void for_whole_cases() {
    Plan plan;
    for (const auto& [id, shape] : structure_.shapes()) {
      if (!shape.is_read_once) plan[id].order = Order::replayed;
    }
    add(Rank::flat, std::move(plan));
  }

  const Structure& structure_;
  const Plan& plan_;
  const Outcome& failure_;
  std::vector<Site> sites_;  // the latest first
  std::vector<std::pair<Rank, Plan>> found_;
};

}  // namespace

std::vector<Plan> repairs_of(const Structure& structure, const Plan& plan, const Outcome& failure) {
  if (failure.status == Outcome::Status::too_large) return {};
  return Repairs(structure, plan, failure).all();
}

std::vector<Plan> retreats_of(const Structure& structure, const Plan& plan,
                              const Outcome& failure) {
  return Repairs(structure, plan, failure).retreats();
}

}  // namespace judge::derive
