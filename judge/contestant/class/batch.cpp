#include "contestant/class/batch.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/parallel.hpp"

namespace judge {
namespace {

constexpr std::size_t kSourcesHeldAtOnce = 30;

// An error here is met again, and reported, when its submission is judged.
void prepare_headers(Engine& engine, const std::vector<BatchEntry>& entries) {
  std::vector<Source> sources;
  for (const BatchEntry& entry : entries) {
    try {
      sources.push_back(entry.read());
    } catch (const Error&) {
    }
    if (sources.size() < kSourcesHeldAtOnce && &entry != &entries.back()) continue;
    try {
      engine.compiler().prepare_headers(sources);
    } catch (const Error&) {
    }
    sources.clear();
  }
}

// Tests that are not on disk are built once for all.
std::function<void(Problem&)> once_per_problem(std::function<void(Problem&)> complete) {
  struct Memory {
    std::mutex mutex;
    std::map<fs::path, Problem> problems;
  };
  return [complete = std::move(complete), memory = std::make_shared<Memory>()](Problem& problem) {
    const std::lock_guard lock(memory->mutex);
    if (const auto known = memory->problems.find(problem.location.description);
        known != memory->problems.end()) {
      problem = known->second;
      return;
    }
    complete(problem);
    memory->problems.emplace(problem.location.description, problem);
  };
}

BatchResult judge_one(Engine& engine, const BatchEntry& entry, const SubmitOptions& options) {
  try {
    return {.judgement = judge_submission(engine, entry.place, entry.read(), options)};
  } catch (const UserError& error) {
    return {.error = error};
  } catch (const SystemError& error) {
    return {.error = error, .is_machines_fault = true};
  }
}

}  // namespace

void judge_batch(Engine& engine, const std::vector<BatchEntry>& entries, SubmitOptions options,
                 const std::function<void(std::size_t, const BatchResult&)>& on_result) {
  options.lanes = std::max<std::size_t>(1, engine.jobs() / entries.size());
  options.complete_problem = once_per_problem(options.complete_problem);
  engine.sandbox().level();
  const std::vector<ProblemLocation>& candidates = candidates_in(engine.catalogue());
  if (!options.only_test && (options.problem || candidates.size() == 1)) {
    // A fault of the problem is the call's, and must not pass for each student's.
    Problem problem = load_for_submission(
        engine, options.problem ? *options.problem : candidates.front(), options);
    set_comparison(problem, options.comparison);
    options.complete_problem(problem);
    problem.require_judgeable();
  }
  prepare_headers(engine, entries);

  std::mutex mutex;
  std::map<fs::path, ProblemLocation> found;
  std::vector<std::size_t> undecided;
  parallel_for(entries.size(), engine.jobs(), [&](std::size_t index, std::size_t) {
    const BatchResult result = judge_one(engine, entries[index], options);
    const std::lock_guard lock(mutex);
    if (result.judgement && result.judgement->problem) {
      const ProblemLocation& location = result.judgement->problem->location;
      found.emplace(location.description, location);
    } else if (!options.problem) {
      undecided.push_back(index);
      return;
    }
    on_result(index, result);
  });

  if (found.size() == 1) options.problem = found.begin()->second;
  parallel_for(undecided.size(), engine.jobs(), [&](std::size_t item, std::size_t) {
    const BatchResult result = judge_one(engine, entries[undecided[item]], options);
    const std::lock_guard lock(mutex);
    on_result(undecided[item], result);
  });
}

}  // namespace judge
