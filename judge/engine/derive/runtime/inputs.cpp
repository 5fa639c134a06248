#include "inputs.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace judge::derive {
namespace {

constexpr Int kMillion = 1'000'000;
// Beyond the first two large inputs, which are always made.
constexpr std::size_t kSuiteBytes = 12 << 20;

Sink without_repeats(const Sink& sink) {
  return
      [&sink, seen = std::set<std::size_t>()](const std::string& name, const Found& found) mutable {
        if (seen.insert(std::hash<std::string>()(found.outcome.text)).second) sink(name, found);
      };
}

// Attempts are cheap at a small scale, and most rules hold at any.
Plan learn(const Structure& structure) {
  for (const Int scale : {30, 4}) {
    const Flavour flavour{.scale = scale};
    if (const auto found = search(structure, {}, flavour, 300 * kMillion)) {
      return for_another_scale(pruned(structure, found->plan, flavour));
    }
  }
  return {};
}

bool has_nested_sizes(const Structure& structure, const Plan& plan) {
  return structure.has_open_loop() ||
         std::ranges::any_of(structure.shapes(), [](const auto& s) { return s.second.is_outer; }) ||
         std::ranges::any_of(plan, [&](const auto& entry) {
           return entry.second.is_size && !structure[entry.first].is_read_once;
         });
}

void make_largest(const Structure& structure, const Plan& plan, const Sink& sink) {
  std::optional<Found> model = search(structure, plan, {}, 700 * kMillion);
  std::size_t bytes = model ? model->outcome.text.size() : 0;
  if (model) sink("largest", *model);

  Flavour flavour{.has_few_cases = has_nested_sizes(structure, plan)};
  if (flavour.has_few_cases) {
    // It catches a solution that clears large arrays for each case, and is light on the references.
    const std::optional<Found> many =
        search(structure, plan, {.has_small_cases = true}, 100 * kMillion);
    if (many) sink("largest-count", *many);
    std::optional<Found> few = search(structure, plan, flavour, 500 * kMillion);
    if (few) sink("largest-case", *few);
    bytes += few ? few->outcome.text.size() : 0;
    flavour.has_few_cases =
        few && (!model || 20 * few->outcome.text.size() > model->outcome.text.size());
    if (flavour.has_few_cases) model = std::move(few);
  }
  if (!model) return;

  const struct {
    const char* name;
    Order singles, values;
  } variants[] = {{"largest-high", Order::high, Order::high},
                  {"largest-ascending", Order::uniform, Order::ascending},
                  {"largest-low", Order::low, Order::low},
                  {"largest-descending", Order::high, Order::descending},
                  {"largest-random", Order::uniform, Order::uniform}};
  for (const auto& [name, singles, values] : variants) {
    if (bytes + model->outcome.text.size() > kSuiteBytes && flavour.seed > 1) return;
    flavour.singles = singles;
    flavour.values = values;
    ++flavour.seed;
    const Int budget = 2 * model->outcome.cost + 10 * kMillion;
    if (const auto found = search(structure, model->plan, flavour, budget)) {
      bytes += found->outcome.text.size();
      sink(name, *found);
    }
  }
}

// Lowering a size gets past many a check that other values would get past too.
bool make_largest_with_sizes_kept(const Structure& structure, const Plan& learnt, Order values,
                                  const Sink& sink) {
  Flavour flavour{
      .values = values, .has_few_cases = has_nested_sizes(structure, learnt), .keeps_sizes = true};
  Plan plan;
  for (const Int scale : {Int{30}, Int{300}, kFullScale}) {
    flavour.scale = scale;
    const std::optional<Found> found = search(structure, plan, flavour, 100 * kMillion);
    if (!found) return false;
    plan = found->plan;
    if (scale == kFullScale) sink("largest-sizes", *found);
  }
  return true;
}

Flavour random_flavour(std::uint64_t seed) {
  constexpr std::array<Int, 6> kScales = {2, 3, 5, 8, 12, 40};
  constexpr std::array kOrders = {Order::uniform, Order::narrow,    Order::narrow,    Order::narrow,
                                  Order::extreme, Order::extreme,   Order::constant,  Order::high,
                                  Order::uniform, Order::ascending, Order::descending};
  return {.scale = kScales[mix(seed, 0) % kScales.size()],
          .sizes = Order::uniform,
          .singles = kOrders[mix(seed, 1) % 6],
          .values = kOrders[mix(seed, 2) % kOrders.size()],
          .seed = seed};
}

}  // namespace

void make_suite(const Structure& structure, const Sink& all) {
  const Sink sink = without_repeats(all);
  const Plan plan = learn(structure);
  const auto make = [&](const std::string& name, const Flavour& flavour) {
    if (const auto found = search(structure, plan, flavour, 15 * kMillion)) sink(name, *found);
  };
  make("smallest", {.sizes = Order::low, .singles = Order::low, .values = Order::low});
  make("smallest-high", {.sizes = Order::low, .singles = Order::high, .values = Order::high});
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const Order order = seed <= 2 ? Order::extreme : Order::uniform;
    make("small-" + std::to_string(seed),
         {.scale = 6, .singles = order, .values = order, .seed = seed});
  }
  const auto medium = search(structure, plan, {.scale = 300}, 200 * kMillion);
  std::map<SiteId, bool> is_reached;
  const Sink noting_sizes = [&](const std::string& name, const Found& found) {
    for (const Site& site : found.outcome.sites) {
      if (is_size(site, structure[site.id], rule_of(found.plan, site.id)) &&
          site.range.high < kOpenLength) {
        is_reached[site.id] |= site.reached_bound;
      }
    }
    sink(name, found);
  };
  if (medium) {
    make_largest(structure, for_another_scale(medium->plan), noting_sizes);
    noting_sizes("medium", *medium);
  }
  if (!medium || std::ranges::any_of(is_reached, [](const auto& size) { return !size.second; })) {
    // Small values keep sums within their bounds, and the text short.
    for (const Order values : {Order::uniform, Order::narrow}) {
      if (make_largest_with_sizes_kept(structure, plan, values, sink)) break;
    }
  }
}

void make_cases(const Structure& structure, std::uint64_t seed, Int count, const Sink& all) {
  const Sink sink = without_repeats(all);
  const Plan plan = learn(structure);
  for (Int number = 1; number <= count; ++number) {
    const auto found = search(structure, plan, random_flavour(mix(seed, number)), 2 * kMillion);
    if (found) sink(std::to_string(number), *found);
  }
}

}  // namespace judge::derive
