#include "search.hpp"

#include <algorithm>
#include <deque>
#include <tuple>

#include "drawer.hpp"
#include "repairs.hpp"

namespace judge::derive {
namespace {

constexpr Int kUsualOpenLength = 100;

class Search {
 public:
  Search(const Structure& structure, const Flavour& flavour)
      : structure_(structure), flavour_(flavour) {}

  std::optional<Found> run(const Plan& start, Int budget) {
    if (try_plan(start) || repair_until(budget / 4 * 3)) return found_;
    if (flavour_.keeps_sizes) return std::nullopt;
    // Each retreat may bring a check within reach of the repairs.
    for (int round = 0; round < 3; ++round) {
      const Node& best = *std::ranges::max_element(nodes_, {}, &Node::progress);
      for (const Plan& plan : retreats_of(structure_, best.plan, best.failure)) {
        if (spent_ > budget) return std::nullopt;
        if (try_plan(plan)) return found_;
      }
      if (repair_until(budget)) return found_;
    }
    return std::nullopt;
  }

 private:
  struct Node {
    Plan plan;
    Outcome failure;
    std::optional<std::vector<Plan>> repairs;
    std::size_t tried = 0;

    bool is_open() const { return !repairs || tried < repairs->size(); }
    std::pair<Int, Int> progress() const { return {failure.coverage, failure.passes}; }
  };

  bool repair_until(Int budget) {
    while (spent_ < budget) {
      Node& node = *std::ranges::max_element(
          nodes_, {}, [](const Node& one) { return std::pair(one.is_open(), one.progress()); });
      if (!node.is_open()) return false;
      if (!node.repairs) {
        node.repairs = repairs_of(structure_, node.plan, node.failure);
        std::erase_if(*node.repairs, [&](const Plan& plan) {
          return flavour_.keeps_sizes && lowers_a_size(plan, node.failure);
        });
      } else if (try_plan((*node.repairs)[node.tried++])) {
        return true;
      }
    }
    return false;
  }

  bool lowers_a_size(const Plan& plan, const Outcome& outcome) const {
    return std::ranges::any_of(outcome.sites, [&](const Site& site) {
      const Rule& rule = rule_of(plan, site.id);
      return is_size(site, structure_[site.id], rule) && site.range.high < kOpenLength &&
             (rule.cap != INT64_MAX || rule.order == Order::sampled ||
              rule.order == Order::replayed || rule.link == Link::at_most ||
              rule.link == Link::below);
    });
  }

  bool try_plan(const Plan& plan) {
    Outcome outcome = draw(structure_, plan, flavour_);
    spent_ += outcome.cost;
    if (outcome.is_valid()) {
      const Plan bounded = without_open_lengths(plan, outcome);
      if (bounded != plan) return try_plan(bounded);
      found_ = {plan, std::move(outcome),
                flavour_.scale == kFullScale && flavour_.sizes == Order::high};
      return true;
    }
    // Passing a check a few more times is luck.
    const auto [entry, is_new] = most_passes_.try_emplace({outcome.line, outcome.coverage}, 0);
    if (is_new || outcome.passes > 3 * entry->second + 3) {
      entry->second = outcome.passes;
      nodes_.push_back({plan, std::move(outcome)});
    }
    return false;
  }

  // A length that nothing bounds stays like those of the examples.
  Plan without_open_lengths(Plan plan, const Outcome& outcome) const {
    for (const Site& site : outcome.sites) {
      if (site.kind != Kind::token || site.range.high < kOpenLength) continue;
      const Rule& rule = rule_of(plan, site.id);
      if (flavour_.scale != kFullScale || rule.cap != INT64_MAX || rule.link != Link::none ||
          rule.order == Order::shared_sum) {
        continue;
      }
      const std::vector<Int>& lengths = structure_[site.id].examples.values;
      plan[site.id].cap = lengths.empty() ? kUsualOpenLength : std::ranges::max(lengths);
    }
    return plan;
  }

  const Structure& structure_;
  const Flavour& flavour_;
  std::deque<Node> nodes_;
  std::map<std::pair<int, Int>, Int> most_passes_;  // by the failed line and the coverage
  Int spent_ = 0;
  std::optional<Found> found_;
};

}  // namespace

std::optional<Found> search(const Structure& structure, const Plan& start, const Flavour& flavour,
                            Int budget) {
  return Search(structure, flavour).run(start, budget);
}

Plan pruned(const Structure& structure, Plan plan, Flavour flavour) {
  const auto holds = [&](const Plan& candidate) {
    return draw(structure, candidate, flavour).is_valid();
  };
  for (const auto& [id, rule] : Plan(plan)) {
    if (rule.is_size || rule.order == Order::edge_start || rule.order == Order::edge_end) continue;
    Plan candidate = plan;
    candidate.erase(id);
    if (holds(candidate)) plan = std::move(candidate);
  }
  return plan;
}

Plan for_another_scale(Plan plan) {
  for (auto& [id, rule] : plan) {
    if (rule.cap == INT64_MAX) continue;
    rule.cap = INT64_MAX;
    rule.floor = INT64_MIN;
  }
  return plan;
}

}  // namespace judge::derive
