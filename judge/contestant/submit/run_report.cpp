#include "contestant/submit/run_report.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.hpp"
#include "engine/grading/wording.hpp"
#include "result/common.hpp"
#include "result/terminal.hpp"

namespace judge {
namespace {

// A file gets the exact bytes. A pipe may well lead to a terminal.
std::string as_shown_on(int fd, const Blob& output) {
  struct stat status {};
  if (::fstat(fd, &status) == 0 && S_ISREG(status.st_mode)) return output.text();
  std::string text = printable(output.text());
  if (::isatty(fd) == 1 && !text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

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

}  // namespace

void print_run(const SingleRun& single) {
  if (single.result.verdict != Verdict::compile_error) {
    print_out(as_shown_on(STDOUT_FILENO, single.run.output));
    const std::string errors = as_shown_on(STDERR_FILENO, single.run.errors);
    print_err(errors.empty() || errors.ends_with('\n') ? errors : errors + '\n');
  }
  print_err(format_run(single, Style::of_stderr()));
}

Json run_json(const SingleRun& single) {
  const Result& result = single.result;
  const RunResult& run = single.run;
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
