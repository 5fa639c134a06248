#include "contestant/class/batch.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "contestant/class/finished_work.hpp"
#include "contestant/identify/identify.hpp"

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

class BatchJudge {
 public:
  BatchJudge(Engine& engine, const SubmitOptions& options)
      : engine_(engine),
        policy_(options.policy),
        resumes_(options.resumes),
        finished_(engine, options.policy),
        problems_(engine, options.overrides),
        identifier_(engine, options.overrides) {}

  void prepare(const ProblemLocation& location) { problems_.get(location); }

  // Without a `problem`, it sets the one that it finds.
  Graded judge(const BatchEntry& entry, std::optional<ProblemLocation>& problem) {
    try {
      const Source source = entry.read();
      const Identity identity = problem ? Identity{Found{*problem}}
                                        : identifier_.identify(entry.place, source, policy_.lanes);
      const Found* found = require_problem(identity, source);
      if (found == nullptr)
        return graded(entry, {.result = result_of(engine_, source, *identity.build)}, nullptr);
      const auto ready = problems_.get(found->problem);
      const std::string key = finished_.key_of(entry, source, *ready);
      std::optional<Graded> result = resumes_ ? finished_.find(key) : std::nullopt;
      if (!result) {
        JudgingPolicy policy = policy_;
        policy.earlier_build = identity.earlier_build();
        result =
            graded(entry, {.result = judge::judge(engine_, *ready, source, policy)}, ready.get());
        // The signal that stops judge may have reached the program too.
        throw_if_interrupted();
        finished_.keep(key, *result);
      }
      problem = found->problem;
      return std::move(*result);
    } catch (const UserError& error) {
      return graded(entry, {.error = error}, nullptr);
    } catch (const SystemError& error) {
      return graded(entry, {.error = error, .is_machines_fault = true}, nullptr);
    }
  }

  std::shared_ptr<const ReadyProblem> judged_on(const Graded& result,
                                                const std::optional<ProblemLocation>& problem) {
    return problem && !result.row.problem.empty() ? problems_.get(*problem) : nullptr;
  }

 private:
  Engine& engine_;
  JudgingPolicy policy_;
  bool resumes_;
  FinishedWork finished_;
  PreparedProblems problems_;
  Identifier identifier_;
};

}  // namespace

void judge_batch(Engine& engine, const std::vector<BatchEntry>& entries, SubmitOptions options,
                 const OnGraded& on_result) {
  options.policy.lanes = std::max<std::size_t>(1, engine.jobs() / entries.size());
  BatchJudge batch(engine, options);
  engine.sandbox().level();
  const std::vector<ProblemLocation>& candidates = candidates_in(engine.catalogue());
  if (options.problem || candidates.size() == 1) {
    // A fault of the problem is the call's, and must not pass for each student's.
    batch.prepare(options.problem ? *options.problem : candidates.front());
  }
  prepare_headers(engine, entries);

  std::mutex mutex;
  std::map<fs::path, ProblemLocation> found;
  std::vector<std::size_t> undecided;
  parallel_for(entries.size(), engine.jobs(), [&](std::size_t index, std::size_t) {
    std::optional<ProblemLocation> problem = options.problem;
    const Graded result = batch.judge(entries[index], problem);
    const std::lock_guard lock(mutex);
    if (!problem) {
      undecided.push_back(index);
      return;
    }
    found.emplace(problem->description, *problem);
    on_result(index, result, batch.judged_on(result, problem));
  });

  if (found.size() == 1) options.problem = found.begin()->second;
  parallel_for(undecided.size(), engine.jobs(), [&](std::size_t item, std::size_t) {
    std::optional<ProblemLocation> problem = options.problem;
    const Graded result = batch.judge(entries[undecided[item]], problem);
    const std::lock_guard lock(mutex);
    on_result(undecided[item], result, batch.judged_on(result, problem));
  });
}

}  // namespace judge
