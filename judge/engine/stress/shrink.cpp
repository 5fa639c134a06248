#include "engine/stress/shrink.hpp"

#include <algorithm>

#include "engine/stress/shrink_draws.hpp"
#include "engine/stress/shrink_text.hpp"
#include "engine/stress/shrink_trace.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxShrunkInputBytes = 16 * kMiB;
// A person can trace about this much by hand, so less effort goes into anything shorter.
constexpr std::size_t kTraceableBytes = 60;
// A walk changes a cell or two at a step, which gets nowhere in a larger input.
constexpr std::size_t kMaxWalkedInputBytes = 2 * kKiB;
constexpr std::size_t kFreshCasesForAByte = 10;
constexpr std::size_t kFreshCasesInARound = 150;
constexpr std::size_t kRounds = 6;

// With no validator, a smaller input can only come from the generator. The reference, which may be
// slow, runs on those alone that are smaller.
void try_shorter_cases(Trials& trials, CaseStream& stream, std::size_t first) {
  const auto candidate = [&](std::size_t item, std::size_t lane) -> std::optional<std::string> {
    try {
      const Blob input = stream.maker().generate(stream.recipe_of(first + item), lane);
      if (input.size() < trials.best_text().size()) return input.text();
      return std::nullopt;
    } catch (const UserError&) {
      return std::nullopt;  // the counterexample in hand matters more
    }
  };
  const auto patience = [&] {
    return std::min(trials.best_text().size(), kTraceableBytes) * kFreshCasesForAByte;
  };
  while (const auto item = trials.first_failing(patience(), candidate)) first += *item + 1;
}

// Shrinks each failing case from `first` to `end` that is not much larger than the best.
void start_again(Trials& trials, CaseStream& stream, std::size_t first, std::size_t end) {
  const std::size_t step = 8 * stream.maker().engine().jobs();
  std::vector<TestCase> tests;
  while ((first < end || !tests.empty()) && !trials.is_late()) {
    const std::size_t size = trials.best_text().size();
    if (size <= kTraceableBytes) return;
    if (tests.empty()) {
      try {
        tests = stream.take(first, std::min(step, end - first), trials.deadline);
      } catch (const UserError&) {
        return;
      }
      first += tests.size();
    }
    std::erase_if(tests, [&](const TestCase& test) { return test.input.size() > size + size / 4; });
    const std::optional<std::size_t> failing = trials.first_failing(tests);
    if (failing) shrink_text(trials, tests[*failing].input.text());
    const std::size_t done = failing ? *failing + 1 : tests.size();
    tests.erase(tests.begin(), tests.begin() + static_cast<std::ptrdiff_t>(done));
  }
}

// A dead end is left by a walk, and by starting again from other failing cases.
void leave_dead_ends(Trials& trials, CaseStream& stream, std::size_t next) {
  const auto size = [&] { return trials.best_text().size(); };
  for (std::size_t round = 0; round < kRounds && !trials.is_late(); ++round) {
    if (size() <= kMaxWalkedInputBytes) wander(trials, std::min(size(), kTraceableBytes) / 2);
    if (size() <= kTraceableBytes) return;
    if (!stream.maker().has_generators()) continue;
    start_again(trials, stream, next, next + kFreshCasesInARound);
    next += kFreshCasesInARound;
  }
}

}  // namespace

Counterexample shrink(CaseStream& stream, Grader& grader, const Counterexample& found,
                      const ShrinkOptions& options) {
  if (found.input().size() > kMaxShrunkInputBytes) return found;
  CaseMaker& maker = stream.maker();
  // An endless loop shows as well in a fraction of the limit. The real one decides at the end.
  const Duration usual =
      found.is_timeout() ? options.limits.cpu_time / 100 : found.result.usage.cpu_time;
  Trials trials(maker, grader, hurried(options.limits, usual), found);
  trials.on_progress = [&] { options.on_progress(trials.best_text().size()); };
  const bool edits_text = maker.has_validator();
  const bool uses_trace = options.uses_trace && edits_text && options.time > Duration() &&
                          maker.backward_validator().obstacle().empty();
  const Clock::time_point start = Clock::now();

  if (options.case_index) {
    trials.deadline = start + options.time / (edits_text ? 4 : 2);
    shrink_draws(trials, stream.recipe_of(*options.case_index), edits_text ? 40 : 4000);
  }
  const std::size_t next = options.case_index ? *options.case_index + 1 : 0;
  trials.deadline = start + options.time * 2 / 3;
  if (uses_trace) shrink_by_trace(trials);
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
    try_shorter_cases(trials, stream, next);
  }

  if (trials.best().input() == found.input()) return found;
  const std::span best(&trials.best().failure.test, 1);
  return first_failure(grader, best, options.limits).found.value_or(found);
}

}  // namespace judge
