#include "online/queue/problem_watch.hpp"

#include <algorithm>
#include <condition_variable>
#include <utility>

namespace judge {
namespace {

constexpr Duration kMaxWaitAtStart = std::chrono::seconds(3);

// `factor` times as long as the work since `start` took, within a second and a minute.
void rest_after(Clock::time_point start, int factor, const std::stop_token& stop) {
  const Duration time = std::clamp<Duration>(factor * elapsed_since(start), std::chrono::seconds(1),
                                             std::chrono::minutes(1));
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

}  // namespace

ProblemWatch::ProblemWatch(ProblemSet& problems, const Dispatcher& dispatcher) {
  const std::future<void> compiled = first_compiles_.get_future();
  threads_.add(1, [this, &problems, is_first = true](const std::stop_token& stop) mutable {
    const Clock::time_point start = Clock::now();
    problems.compile_tools();
    if (std::exchange(is_first, false)) first_compiles_.set_value();
    rest_after(start, 2, stop);
  });
  threads_.add(1, [&problems, &dispatcher](const std::stop_token& stop) {
    const Clock::time_point start = Clock::now();
    const auto served = problems.all();
    for (const ServedProblem& problem : *served) problems.restore(problem);
    problems.trim(dispatcher.problems_in_use());
    rest_after(start, 20, stop);
  });
  compiled.wait_for(kMaxWaitAtStart);
}

}  // namespace judge
