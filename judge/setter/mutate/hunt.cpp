#include "setter/mutate/hunt.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "setter/mutate/grid_images.hpp"

namespace judge {
namespace {

constexpr std::size_t kFirstRoundsCases = 32;
constexpr std::size_t kMaxCasesInARound = 256;
// How far the fastest survivor may get ahead of the slowest, since the cases between are held.
constexpr std::size_t kMaxHeldCases = 4096;
constexpr int kMinRounds = 8;
constexpr std::uint64_t kMaxMirroredBytes = 1 << 20;

std::vector<TestCase> valid_images(CaseMaker& maker, const TestCase& test) {
  if (test.input.size() > kMaxMirroredBytes) return {};
  std::vector<TestCase> images;
  for (const std::string& image : grid_images(test.input.text())) {
    try {
      images.push_back(maker.answered(test.name, Blob(image), 0));
    } catch (const UserError&) {
      continue;  // the layout was only a guess
    }
  }
  return images;
}

}  // namespace

void hunt_in_mirrors(CaseMaker& maker, const Problem& problem, std::vector<Survivor>& survivors) {
  std::map<std::size_t, std::vector<TestCase>> images;  // by test
  for (Survivor& survivor : survivors) {
    for (const std::size_t test : survivor.mutant.likely_killers) {
      if (!images.contains(test)) images[test] = valid_images(maker, problem.tests[test]);
      Grader grader(maker.engine(), survivor.program);
      survivor.caught = catch_mutant(grader, *survivor.mutant.original, images[test]).found;
      if (survivor.caught) break;
    }
  }
}

void hunt(CaseStream& stream, std::vector<Survivor>& survivors, Duration time,
          const std::function<void(Duration spent)>& on_progress) {
  Engine& engine = stream.maker().engine();
  const Clock::time_point start = Clock::now();
  const Clock::time_point deadline = start + time;
  std::vector<Survivor*> uncaught;
  uncaught.reserve(survivors.size());
  for (Survivor& survivor : survivors) {
    if (!survivor.caught) uncaught.push_back(&survivor);
  }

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
