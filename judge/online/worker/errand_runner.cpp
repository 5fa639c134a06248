#include "online/worker/errand_runner.hpp"

#include "base/interrupt.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/grading/wording.hpp"
#include "engine/judging/diagnose.hpp"
#include "engine/stress/stress.hpp"

namespace judge {
namespace {

constexpr Duration kSearchTime = std::chrono::seconds(4);

std::shared_ptr<const ReadyProblem> narrowed(Engine& engine, Problem problem,
                                             const Errand& errand) {
  std::erase_if(problem.tests, [&](const TestCase& test) {
    return errand.kind == Errand::Kind::samples ? !test.is_sample() : test.name != errand.test;
  });
  problem.grading = Grading::first_failure;
  problem.notes.clear();
  return prepare(engine, std::move(problem), {.scope = Scope::as_given});
}

Result run_on_input(Engine& engine, const ReadyProblem& problem, const Source& source,
                    const Errand& errand) {
  const Limits limits = problem.limits_for(*source.language);
  const Build build = SolutionBuild(source, problem.problem(), limits.memory_bytes).build(engine);
  Result result = result_of(engine, source, build);
  if (!build.program) return result;
  const Blob input(errand.input);
  const RunResult run = [&] {
    const auto beside_others = engine.run_gate().enter();
    return Runner(engine.sandbox(), *build.program).run({.limits = limits, .input = input});
  }();
  result.verdict = verdict_of(run);
  result.peak = run;
  result.evidence = Evidence{.output = Excerpt{run.output}};
  if (run.errors.size() > 0) result.evidence->errors = Excerpt{run.errors};
  if (result.verdict == Verdict::accepted) return result;
  result.reason = describe_ending(run, limits, run.errors, build.program->main_file);
  if (errand.explains_crash) {
    result.diagnosis =
        diagnose(engine, source, {run, limits, input, run.errors}, &problem.problem());
  }
  return result;
}

Result try_errand(Engine& engine, const ReadyProblem& whole, const Errand& errand) {
  const Assignment& work = errand.assignment;
  const Source source = source_of(work.files, work.language, work.entry_point, engine.languages());
  if (errand.kind == Errand::Kind::input) return run_on_input(engine, whole, source, errand);
  const auto problem = narrowed(engine, whole.problem(), errand);
  if (errand.kind == Errand::Kind::counterexample) {
    return stress(engine, *problem, source,
                  {.search_time = kSearchTime, .shrink_time = kSearchTime})
        .result;
  }
  Result result = judge(engine, *problem, source, {.lanes = 1});
  if (errand.explains_crash) diagnose(engine, *problem, source, result);
  return result;
}

}  // namespace

Result run_errand(Engine& engine, PreparedSnapshots& problems, const Errand& errand,
                  const Snapshots::Fetch& fetch) {
  Result result;
  try {
    const Assignment& work = errand.assignment;
    const auto prepared = problems.get(work.problem_hash, work.time_limit, fetch);
    result = for_server(try_errand(engine, *prepared.problem, errand));
  } catch (const Error& error) {
    result = judge_error_result(error.full_message());
  } catch (const std::exception& error) {
    result = judge_error_result(Message::verbatim(error.what()));
  }
  // The signal that stops judge may have reached the program too.
  throw_if_interrupted();
  return result;
}

}  // namespace judge
