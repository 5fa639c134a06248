#include "contestant/submit/run_report.hpp"

#include <fmt/format.h>

#include "engine/grading/wording.hpp"
#include "result/common.hpp"

namespace judge {
namespace {

std::string reason_of(const SingleRun& run) {
  if (!run.result || !run.build.program) return compile_error_reason(run.build);
  return describe_ending(*run.result, run.limits, run.result->errors, run.build.program->main_file);
}

}  // namespace

std::string format_run(const SingleRun& run, const Style& style) {
  if (!run.result) return format_compile_error(run.build, style);
  const std::string costs =
      style.dim(format_costs(*run.result, run.limits, run.build, run.isolation, style));
  const std::string notes = format_notes(run.build.notes, style);
  if (run.result->succeeded())
    return fmt::format("{}  {}\n{}", style.good(style.say("✓ OK")), costs, notes);
  return fmt::format("{}\n  {}\n  {}\n{}", format_verdict(verdict_of(*run.result), style),
                     style.translate(reason_of(run)), costs, notes);
}

Json run_json(const SingleRun& run) {
  const RunResult result = run.result.value_or(RunResult());
  const Verdict verdict = run.result ? verdict_of(result) : Verdict::compile_error;
  Json json = Json::object(
      {{"verdict", verdict == Verdict::accepted ? "OK" : code_of(verdict)},
       {"reason", text_or_null(reason_of(run))},
       {"exit_code", run.result && result.signal == 0 ? Json(result.exit_code) : Json()},
       {"signal", result.signal != 0 ? Json(signal_name(result.signal)) : Json()}});
  add_usage(json, result);
  json.add("stdout", result.output.text())
      .add("stderr", result.errors.text())
      .add("isolation", name_of(run.isolation))
      .add("hints", run.build.hints)
      .add("notes", run.build.notes)
      .add("diagnosis", diagnosis_json(run.diagnosis))
      .add("compile", build_json(run.build));
  return json;
}

}  // namespace judge
