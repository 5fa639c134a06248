#include "cli/command.hpp"
#include "cli/options.hpp"
#include "contestant/submit/run_report.hpp"
#include "contestant/submit/single_run.hpp"
#include "result/common.hpp"
#include "result/progress.hpp"

namespace judge {
namespace {

ExitCode run_source(const Invocation& call) {
  Engine& engine = call.engine;
  const LimitOverrides given = limit_overrides(call.arguments);
  const Source source = source_argument(call);
  const auto problem =
      call.arguments.has("--problem")
          ? prepare(engine, engine.catalogue().find(call.arguments.text("--problem")),
                    {.scope = Scope::no_tests, .limits = given})
          : nullptr;
  const Limits limits =
      problem ? problem->limits_for(*source.language) : given.applied_to(Limits());
  const UniqueFd input_file =
      call.arguments.has("--input") ? open_for_reading(call.arguments.text("--input")) : UniqueFd();

  ProgressLine progress;
  SingleRun single = run_once(engine, source, problem ? &problem->problem() : nullptr, limits,
                              input_file, progress);
  if (!call.json) print_run(single);
  diagnose(engine, source, single, progress);
  call.json ? print_out(run_json(single).dump())
            : print_err(format_diagnosis(single.result.diagnosis, Style::of_stderr()));
  engine.compiler().start_header_builder();
  return single.result.verdict == Verdict::accepted ? ExitCode::passed : ExitCode::rejected;
}

}  // namespace

Command run_command() {
  using enum Parameter::Kind;
  return {
      "run",
      message_id("Run a program once in the sandbox, without checking its output"),
      {{operand, "FILE", message_id("The program's source")},
       {option, "--input", message_id("What the program reads (default: standard input)"), "FILE"},
       {option, "--problem", message_id("Take the limits from this problem"), "PROBLEM", "-p"},
       language_parameter(),
       include_parameter(),
       time_limit_parameter(message_id("CPU time for one run (default: 2)")),
       memory_limit_parameter(message_id("Memory for one run (default: 128)"))},
      run_source};
}

}  // namespace judge
