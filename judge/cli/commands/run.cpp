#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "contestant/submit/run_report.hpp"
#include "engine/grading/test_text.hpp"
#include "engine/judging/diagnose.hpp"
#include "result/common.hpp"
#include "result/progress.hpp"

namespace judge {
namespace {

Blob read_input(int fd) {
  constexpr std::uint64_t kMaxInputBytes = 1024 * kMiB;
  const Style style = Style::of_stderr();
  if (::isatty(fd) == 1) print_err(style.dim(style.say("Type the input, then Ctrl-D.")) + '\n');
  Blob input = Blob::drain(fd, kMaxInputBytes);
  if (input.size() > kMaxInputBytes) {
    throw UserError("", msg("the input is over {}", format_bytes(kMaxInputBytes)),
                    msg("give an input that ends, with --input FILE"));
  }
  return input;
}

// A file gets the exact bytes. A pipe may well lead to a terminal.
std::string as_shown_on(int fd, const Blob& output) {
  struct stat status {};
  if (::fstat(fd, &status) == 0 && S_ISREG(status.st_mode)) return output.text();
  std::string text = printable(output.text());
  if (::isatty(fd) == 1 && !text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

void print_run(const SingleRun& run) {
  if (run.result) {
    print_out(as_shown_on(STDOUT_FILENO, run.result->output));
    const std::string errors = as_shown_on(STDERR_FILENO, run.result->errors);
    print_err(errors.empty() || errors.ends_with('\n') ? errors : errors + '\n');
  }
  print_err(format_run(run, Style::of_stderr()));
}

ExitCode run_once(const Invocation& call) {
  SingleRun run{.limits = limit_overrides(call.arguments).applied_to(Limits())};
  const Source source = source_argument(call);
  const UniqueFd input_file =
      call.arguments.has("--input") ? open_for_reading(call.arguments.text("--input")) : UniqueFd();

  const Style style = Style::of_stderr();
  ProgressLine progress;
  progress.show(style.say("Compiling"));
  run.build = call.engine.compiler().build(source);
  run.isolation = call.engine.sandbox().level();
  progress.clear();
  Blob input;
  if (run.build.program) {
    input = input_file ? as_unix_text(read_input(input_file.get())) : read_input(STDIN_FILENO);
    progress.show(style.say("Running"));
    run.result = Runner(call.engine.sandbox(), *run.build.program)
                     .run({.limits = run.limits, .input = input});
    progress.clear();
  }

  if (!call.json) print_run(run);
  if (run.result && !run.result->succeeded()) {
    progress.show(style.say("Looking for the cause"));
    run.diagnosis =
        diagnose(call.engine, source, {*run.result, run.limits, input, run.result->errors});
    progress.clear();
  }
  call.json ? print_out(run_json(run).dump()) : print_err(format_diagnosis(run.diagnosis, style));
  call.engine.compiler().start_header_builder();
  return run.result && run.result->succeeded() ? ExitCode::passed : ExitCode::rejected;
}

}  // namespace

Command run_command() {
  using enum Parameter::Kind;
  return {"run",
          "Run a program once in the sandbox, without checking its output",
          {{operand, "FILE", "The program's source"},
           {option, "--input", "What the program reads (default: standard input)", "FILE"},
           language_parameter(),
           time_limit_parameter("2"),
           memory_limit_parameter("128")},
          run_once};
}

}  // namespace judge
