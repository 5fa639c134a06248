#include "contestant/submit/run_report.hpp"

#include <fmt/format.h>

#include "engine/grading/wording.hpp"
#include "result/common.hpp"

namespace judge {

std::string format_run(const SingleRun& single, const Style& style) {
  const Result& result = single.result;
  if (result.verdict == Verdict::compile_error) return format_compile_error(result, style);
  const std::string costs = style.dim(format_costs(result, style));
  const std::string notes = format_notes(result.notes, style);
  if (result.verdict == Verdict::accepted) {
    return fmt::format("{}  {}\n{}", style.good(style.say("✓ OK")), costs, notes);
  }
  return fmt::format("{}\n  {}\n  {}\n{}", format_verdict(result.verdict, style),
                     style.translate(result.reason), costs, notes);
}

Json run_json(const SingleRun& single) {
  const auto& [result, run] = single;
  const bool exited = result.verdict != Verdict::compile_error && run.signal == 0;
  Json json = Json::object(
      {{"verdict", result.verdict == Verdict::accepted ? "OK" : code_of(result.verdict)},
       {"reason", text_or_null(result.reason.english())},
       {"exit_code", exited ? Json(run.exit_code) : Json()},
       {"signal", run.signal != 0 ? Json(signal_name(run.signal)) : Json()}});
  add_usage(json, run);
  json.add("stdout", run.output.text())
      .add("stderr", run.errors.text())
      .add("isolation", result.isolation)
      .add("hints", result.build.hints)
      .add("notes", notes_json(result.notes))
      .add("diagnosis", diagnosis_json(result.diagnosis))
      .add("compile", build_json(result.build));
  return json;
}

}  // namespace judge
