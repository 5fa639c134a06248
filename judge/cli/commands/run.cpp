#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "contestant/submit/run_report.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/grading/wording.hpp"
#include "engine/judging/diagnose.hpp"
#include "engine/judging/judge.hpp"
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

// A file that the user wrote for the occasion, in whichever editor.
Blob as_typed(const Blob& file) {
  if (has_utf16_mark(file)) return Blob(decode_text(file.text()).text);
  Spool spool;
  return settled_bytes(file, LineEnds::to_lf, spool);
}

// A file gets the exact bytes. A pipe may well lead to a terminal.
std::string as_shown_on(int fd, const Blob& output) {
  struct stat status {};
  if (::fstat(fd, &status) == 0 && S_ISREG(status.st_mode)) return output.text();
  std::string text = printable(output.text());
  if (::isatty(fd) == 1 && !text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

void print_run(const SingleRun& single) {
  if (single.result.verdict != Verdict::compile_error) {
    print_out(as_shown_on(STDOUT_FILENO, single.run.output));
    const std::string errors = as_shown_on(STDERR_FILENO, single.run.errors);
    print_err(errors.empty() || errors.ends_with('\n') ? errors : errors + '\n');
  }
  print_err(format_run(single, Style::of_stderr()));
}

ExitCode run_once(const Invocation& call) {
  Engine& engine = call.engine;
  const Limits limits = limit_overrides(call.arguments).applied_to(Limits());
  const Source source = source_argument(call);
  const UniqueFd input_file =
      call.arguments.has("--input") ? open_for_reading(call.arguments.text("--input")) : UniqueFd();

  ProgressLine progress;
  progress.show(msg("Compiling"));
  const Build build = engine.compiler().build(source);
  SingleRun single{.result = result_of(engine, source, build)};
  Result& result = single.result;
  progress.clear();

  Blob input;
  if (build.program) {
    input = input_file ? as_typed(read_input(input_file.get())) : read_input(STDIN_FILENO);
    progress.show(msg("Running"));
    single.run = Runner(engine.sandbox(), *build.program).run({.limits = limits, .input = input});
    progress.clear();
    result.verdict = verdict_of(single.run);
    result.reason =
        describe_ending(single.run, limits, single.run.errors, build.program->main_file);
    result.limits = limits;
    result.peak = single.run;
  }

  if (!call.json) print_run(single);
  if (build.program && result.verdict != Verdict::accepted) {
    progress.show(msg("Looking for the cause"));
    result.diagnosis = diagnose(engine, source, {single.run, limits, input, single.run.errors});
    progress.clear();
  }
  call.json ? print_out(run_json(single).dump())
            : print_err(format_diagnosis(result.diagnosis, Style::of_stderr()));
  engine.compiler().start_header_builder();
  return result.verdict == Verdict::accepted ? ExitCode::passed : ExitCode::rejected;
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
