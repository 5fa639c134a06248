// Each combination costs a compile, and there are thousands. So a change is first tried in one or
// two other orders, on the tests that killed it. Only if one of them then misses does it get all.

#include "setter/mutate/combine.hpp"

#include <algorithm>
#include <map>

namespace judge {
namespace {

constexpr std::size_t kFewKillers = 8;
constexpr std::size_t kMaxProbes = 2;
// Every survivor takes time from the search for inputs, and a few are enough to show the gap.
constexpr std::size_t kMaxSurvivingOrders = 4;
// Not the number of jobs, so that the choice is the same on every machine.
constexpr std::size_t kCombinationsInARound = 6;

// A killed change, and a thing that can be reordered.
struct Pairing {
  Mutant mutant;  // with its killers
  const std::vector<Reordering>* orders = nullptr;
  std::size_t tried = 0;
  std::size_t survived = 0;
  bool depends_on_order = false;

  bool is_open() const {
    return tried < orders->size() && survived < kMaxSurvivingOrders &&
           (depends_on_order || tried < kMaxProbes);
  }

  // The lower, the likelier its next order is to pass. A table decides a whole search, while most
  // harmless swaps of statements change nothing at all.
  std::size_t rank() const {
    const std::size_t killers = mutant.likely_killers.size();
    if (depends_on_order) return killers * (1 + tried / 4);
    return killers * (orders->size() > 1 && tried == 0 ? 4 : 16);
  }
};

std::vector<Pairing> pairings_of(SuiteTrial& trial, const std::vector<Change>& changes) {
  std::multimap<const Original*, const Change*> harmless;
  for (const Change& change : changes) {
    if (!change.orders.empty() && change.outcome == MutantOutcome::survived) {
      harmless.emplace(change.mutant.original, &change);
    }
  }
  std::vector<Mutant> killed;
  for (const Change& change : changes) {
    if (change.outcome == MutantOutcome::killed && harmless.contains(change.mutant.original)) {
      killed.push_back(change.mutant);
    }
  }
  const auto killers = trial.killers(killed, kFewKillers);
  std::vector<Pairing> pairings;
  for (std::size_t i = 0; i < killed.size(); ++i) {
    killed[i].likely_killers = killers[i].value_or(std::vector<std::size_t>());
    if (killed[i].likely_killers.empty()) continue;
    for (auto [next, end] = harmless.equal_range(killed[i].original); next != end; ++next) {
      pairings.push_back({killed[i], &next->second->orders});
    }
  }
  return pairings;
}

struct CombinationRound {
  std::vector<Mutant> mutants;
  std::vector<Pairing*> pairings;  // of each
};

CombinationRound next_round(std::vector<Pairing>& pairings, std::size_t size) {
  CombinationRound round;
  while (round.mutants.size() < size) {
    const auto best = std::ranges::min_element(pairings, {}, [](const Pairing& pairing) {
      return pairing.is_open() ? pairing.rank() : SIZE_MAX;
    });
    if (best == pairings.end() || !best->is_open()) break;
    const auto& [original, change, killers] = best->mutant;
    const Reordering& order = best->orders->at(best->tried++);
    if (std::optional<Mutation> both = combined(original->source.main_text(), change, order)) {
      round.mutants.push_back({original, std::move(*both), killers});
      round.pairings.push_back(&*best);
    }
  }
  return round;
}

// Whether a test that killed the change misses it in its new order.
bool loses_a_killer(SuiteTrial& trial, const Mutant& mutant, MutantOutcome outcome) {
  if (outcome != MutantOutcome::killed) return outcome == MutantOutcome::survived;
  const auto killers = trial.killers({&mutant, 1}, kFewKillers).front();
  return killers && *killers != mutant.likely_killers;
}

}  // namespace

std::vector<Change> changes_of(const Original& original) {
  const std::string source = original.source.main_text();
  std::vector<Change> changes;
  for (Mutation& mutation : mutations_of(source)) {
    changes.push_back({{&original, std::move(mutation)}});
  }
  for (const std::vector<Reordering>& orders : reorderings_of(source)) {
    changes.push_back({{&original, orders.front().mutation}, orders});
  }
  std::ranges::stable_sort(changes, {}, [](const Change& one) { return one.mutant.mutation.line; });
  return changes;
}

std::vector<Change> try_combinations(SuiteTrial& trial, const std::vector<Change>& changes,
                                     std::size_t allowed) {
  if (allowed == 0) return {};
  std::vector<Pairing> pairings = pairings_of(trial, changes);
  std::vector<Change> tried;
  while (true) {
    const CombinationRound round =
        next_round(pairings, std::min(kCombinationsInARound, allowed - tried.size()));
    if (round.mutants.empty()) return tried;
    const std::vector<MutantOutcome> outcomes = trial.run(round.mutants);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      Pairing& pairing = *round.pairings[i];
      if (!pairing.depends_on_order && pairing.orders->size() > 1) {
        pairing.depends_on_order = loses_a_killer(trial, round.mutants[i], outcomes[i]);
      }
      if (outcomes[i] == MutantOutcome::survived) ++pairing.survived;
      tried.push_back({.mutant = round.mutants[i], .outcome = outcomes[i]});
    }
  }
}

}  // namespace judge
