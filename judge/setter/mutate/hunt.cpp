#include "setter/mutate/hunt.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace judge {
namespace {

constexpr std::size_t kFirstRoundsCases = 32;
constexpr std::size_t kMaxCasesInARound = 256;
// How far the fastest survivor may get ahead of the slowest, since the cases between are held.
constexpr std::size_t kMaxHeldCases = 4096;
constexpr int kMinRounds = 8;

}  // namespace

void hunt(CaseStream& stream, std::vector<Survivor>& survivors, Duration time,
          const std::function<void(Duration spent)>& on_progress) {
  Engine& engine = stream.maker().engine();
  const Clock::time_point start = Clock::now();
  const Clock::time_point deadline = start + time;
  std::vector<Survivor*> uncaught;
  uncaught.reserve(survivors.size());
  for (Survivor& survivor : survivors) uncaught.push_back(&survivor);

  std::vector<TestCase> held;
  std::size_t first_held = 0;
  while (!uncaught.empty()) {
    const auto [slowest, fastest] = std::ranges::minmax(uncaught, {}, &Survivor::cases);
    held.erase(held.begin(),
               held.begin() + static_cast<std::ptrdiff_t>(slowest->cases - first_held));
    first_held = slowest->cases;
    const std::size_t end = first_held + held.size();
    if (fastest->cases == end && held.size() < kMaxHeldCases) {
      const std::size_t count = std::clamp(end, kFirstRoundsCases, kMaxCasesInARound);
      const auto until = std::min(deadline, Clock::now() + time / kMinRounds);
      std::ranges::move(stream.take(end, count, until), std::back_inserter(held));
    }

    const std::size_t turns = (uncaught.size() + engine.jobs() - 1) / engine.jobs();
    const Duration turn = time / static_cast<Duration::rep>(kMinRounds * turns);
    parallel_for(uncaught.size(), engine.jobs(), [&](std::size_t item, std::size_t) {
      Survivor& survivor = *uncaught[item];
      if (survivor.cases > 0 && Clock::now() >= deadline) return;
      Grader grader(engine, survivor.program, 1);
      Attempt attempt = catch_mutant(grader, *survivor.mutant.original,
                                     std::span(held).subspan(survivor.cases - first_held),
                                     std::min(deadline, Clock::now() + turn));
      survivor.cases += attempt.ran;
      survivor.caught = std::move(attempt.found);
    });
    std::erase_if(uncaught, [](const Survivor* survivor) { return survivor->caught.has_value(); });
    on_progress(elapsed_since(start));
    if (Clock::now() >= deadline) return;
  }
}

}  // namespace judge
