#include "engine/suite/dialogues.hpp"

#include "engine/grading/grader.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/grading/wording.hpp"
#include "engine/problem/programs.hpp"

namespace judge {
namespace {

void record_samples(Engine& engine, const Problem& problem, Suite& suite) {
  const SolutionBuild reference(
      read_solution(*problem.main_reference(), problem, engine.languages()), problem);
  const std::string& name = reference.source().name;
  const Build build = reference.build(engine);
  if (!build.program) throw compile_error(name, build);
  Runner runner(engine.sandbox(), *build.program);
  TestRunner test_runner(engine, problem.checking, 1);
  // Generous, as for making answers.
  Limits limits = limits_of(problem, *build.program->language);
  limits.cpu_time = std::max<Duration>(5 * limits.cpu_time, std::chrono::seconds(10));
  for (const BuiltTest& test : suite.tests) {
    if (test.kind != TestKind::sample) continue;
    Transcript transcript;
    const TestRun ran = test_runner.run_test(runner, test, limits, 0, {}, &transcript);
    if (!ran.run.succeeded() || !ran.checked.accepted) {
      throw UserError(
          name,
          msg("failed on {}: {}", test.name,
              ran.run.succeeded() ? ran.checked.reason : describe_ending(ran.run, limits)),
          msg("correct the solution, or the interactor"));
    }
    if (transcript.is_cut()) {
      throw UserError(
          name,
          msg("has a dialogue of over {} on {}", format_bytes(Transcript::kMaxBytes), test.name),
          msg("choose a smaller sample"));
    }
    suite.other_files[test.name + ".interaction"] = Blob(transcript.text());
  }
}

}  // namespace

void add_sample_dialogues(Engine& engine, const Problem& problem, Suite& suite) {
  try {
    record_samples(engine, problem, suite);
  } catch (const UserError& error) {
    suite.faults.push_back({SuiteFault::Kind::reference, error});
  } catch (const ToolFailure& error) {
    suite.faults.push_back(
        {SuiteFault::Kind::reference, {error.where(), error.cause(), error.fix()}});
  }
}

}  // namespace judge
