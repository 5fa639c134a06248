#include "search/shrink.hpp"

#include <algorithm>

#include "search/shrink_draws.hpp"
#include "search/shrink_text.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kLargestShrunkInput = 16 * kMiB;
// A person can trace about this much by hand, so less effort goes into anything shorter.
constexpr std::size_t kTraceableBytes = 60;
// A walk changes a cell or two at a step, which gets nowhere in a larger input.
constexpr std::size_t kLargestWalkedInput = 2 * kKiB;
constexpr std::size_t kFreshCases = 600;
constexpr std::size_t kFreshCasesInARound = 150;
constexpr std::size_t kRounds = 6;

// Tries the wanted cases of the stream from `first` to `end`, and hands each that fails to
// `on_failure`.
void try_fresh_cases(Trials& trials, CaseStream& stream, std::size_t first, std::size_t end,
                     const std::function<bool(const TestCase&)>& is_wanted,
                     const std::function<void(const TestCase&)>& on_failure) {
  const std::size_t step = 8 * stream.maker().engine().jobs();
  while (first < end && !trials.is_late()) {
    std::vector<TestCase> tests;
    try {
      tests = stream.take(first, std::min(step, end - first), trials.deadline);
    } catch (const UserError&) {
      return;  // the counterexample in hand matters more
    }
    first += tests.size();
    while (true) {
      std::erase_if(tests, std::not_fn(is_wanted));
      const std::optional<std::size_t> failing = trials.first_failing(tests);
      if (!failing) break;
      on_failure(tests[*failing]);
      tests.erase(tests.begin(), tests.begin() + static_cast<std::ptrdiff_t>(*failing) + 1);
    }
    trials.on_progress();
  }
}

void shrink_without_edits(Trials& trials, CaseStream& stream, std::size_t next) {
  try_fresh_cases(
      trials, stream, next, next + kFreshCases,
      [&](const TestCase& test) { return test.input.size() < trials.best_text().size(); },
      [](const TestCase&) {});
}

// A dead end is left by a walk, and by starting again from other failing cases.
void leave_dead_ends(Trials& trials, CaseStream& stream, std::size_t next) {
  const auto size = [&] { return trials.best_text().size(); };
  const auto is_promising = [&](const TestCase& test) {
    return size() > kTraceableBytes && test.input.size() <= size() + size() / 4;
  };
  for (std::size_t round = 0; round < kRounds && !trials.is_late(); ++round) {
    if (size() <= kLargestWalkedInput) wander(trials, std::min(size(), kTraceableBytes) / 2);
    if (size() <= kTraceableBytes) return;
    if (!stream.maker().has_generators()) continue;
    try_fresh_cases(trials, stream, next, next + kFreshCasesInARound, is_promising,
                    [&](const TestCase& test) { shrink_text(trials, test.input.text()); });
    next += kFreshCasesInARound;
  }
}

}  // namespace

Counterexample shrink(CaseStream& stream, Grader& grader, const Counterexample& found,
                      const ShrinkOptions& options) {
  if (found.input().size() > kLargestShrunkInput) return found;
  CaseMaker& maker = stream.maker();
  // An endless loop shows as well in a fraction of the limit. The real one decides at the end.
  const Duration usual =
      found.is_timeout() ? options.limits.cpu_time / 100 : found.result.usage.cpu_time;
  Trials trials(maker, grader, hurried(options.limits, usual), found);
  trials.on_progress = [&] { options.on_progress(trials.best_text().size()); };
  const Clock::time_point start = Clock::now();
  const bool edits_text = maker.has_validator();

  if (options.case_index) {
    trials.deadline = start + options.time / (edits_text ? 4 : 2);
    shrink_draws(trials, stream.recipe_of(*options.case_index), edits_text ? 40 : 4000);
  }
  const std::size_t next = options.case_index ? *options.case_index + 1 : 0;
  trials.deadline = start + options.time;
  if (edits_text) {
    shrink_text(trials, trials.best_text());
    if (options.thorough) {
      // Some time is kept for clearing away what a walk has strewn about.
      trials.deadline = start + options.time * 9 / 10;
      leave_dead_ends(trials, stream, next);
      trials.deadline = start + options.time;
      shrink_text(trials, trials.best_text());
    }
  } else if (maker.has_generators()) {
    shrink_without_edits(trials, stream, next);
  }

  if (trials.best().input() == found.input()) return found;
  const std::span best(&trials.best().failure.test, 1);
  return first_failure(grader, best, options.limits).found.value_or(found);
}

}  // namespace judge
