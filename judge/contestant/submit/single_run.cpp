#include "contestant/submit/single_run.hpp"

#include <unistd.h>

#include "base/error.hpp"
#include "base/spool.hpp"
#include "base/unicode.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/grading/wording.hpp"
#include "engine/judging/diagnose.hpp"
#include "engine/judging/judge.hpp"
#include "result/terminal.hpp"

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

}  // namespace

SingleRun run_once(Engine& engine, const Source& source, const Problem* problem,
                   const Limits& limits, const UniqueFd& input_file, ProgressLine& progress) {
  progress.show(msg("Compiling"));
  const Build build = (problem != nullptr ? SolutionBuild(source, *problem, limits.memory_bytes)
                                          : SolutionBuild(source, limits.memory_bytes))
                          .build(engine);
  SingleRun single{.result = result_of(engine, source, build)};
  progress.clear();
  if (!build.program) return single;

  single.input = input_file ? as_typed(read_input(input_file.get())) : read_input(STDIN_FILENO);
  progress.show(msg("Running"));
  single.run =
      Runner(engine.sandbox(), *build.program).run({.limits = limits, .input = single.input});
  progress.clear();

  Result& result = single.result;
  result.verdict = verdict_of(single.run);
  result.reason = describe_ending(single.run, limits, single.run.errors, build.program->main_file);
  result.limits = limits;
  result.peak = single.run;
  return single;
}

void diagnose(Engine& engine, const Source& source, SingleRun& single, ProgressLine& progress) {
  auto& [result, run, input] = single;
  if (result.verdict == Verdict::accepted || result.verdict == Verdict::compile_error) return;
  progress.show(msg("Looking for the cause"));
  result.diagnosis = diagnose(engine, source, {run, result.limits, input, run.errors});
  progress.clear();
}

}  // namespace judge
