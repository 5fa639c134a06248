#include "engine/grading/wording.hpp"

#include <fmt/format.h>

#include <csignal>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/diagnosis/uncaught_exception.hpp"

namespace judge {
namespace {

struct SignalWords {
  int number;
  const char* name;
  const char* meaning;
};

constexpr SignalWords kSignals[] = {
    {SIGSEGV, "SIGSEGV", "segmentation fault"},
    {SIGABRT, "SIGABRT", "aborted: a failed assertion, an uncaught exception or a damaged heap"},
    {SIGFPE, "SIGFPE", "arithmetic error, such as a division by zero"},
    {SIGILL, "SIGILL", "illegal instruction, as when a function ends without returning a value"},
    {SIGTRAP, "SIGTRAP", "trap, as when a function ends without returning a value"},
    {SIGBUS, "SIGBUS", "bus error: an access to memory that is not there"},
    {SIGSYS, "SIGSYS", "a system call that the sandbox forbids"},
    {SIGPIPE, "SIGPIPE", "wrote to a closed pipe"},
    {SIGXFSZ, "SIGXFSZ", "wrote more to files than its working folder holds"},
    {SIGXCPU, "SIGXCPU", nullptr},
    {SIGKILL, "SIGKILL", nullptr},
    {SIGTERM, "SIGTERM", nullptr},
    {SIGINT, "SIGINT", nullptr},
    {SIGHUP, "SIGHUP", nullptr},
    {SIGQUIT, "SIGQUIT", nullptr},
    {SIGALRM, "SIGALRM", nullptr},
    {SIGVTALRM, "SIGVTALRM", nullptr},
    {SIGPROF, "SIGPROF", nullptr},
    {SIGUSR1, "SIGUSR1", nullptr},
    {SIGUSR2, "SIGUSR2", nullptr},
};

std::string describe_signal(int signal) {
  for (const SignalWords& words : kSignals) {
    if (words.number == signal && words.meaning != nullptr) return words.meaning;
  }
  return "killed by " + signal_name(signal);
}

std::string describe_cpu_limit(const Usage& usage, const Limits& limits) {
  return fmt::format("{} {} of CPU time; the limit is {}",
                     usage.signal == SIGKILL ? "still computing after" : "computed for",
                     format_duration(usage.cpu_time), format_duration(limits.cpu_time));
}

std::string describe_memory_limit(const Usage& usage, const Limits& limits) {
  const std::string limit = format_bytes(limits.memory_bytes);
  const std::string used = format_bytes(usage.memory_bytes);
  if (usage.memory_bytes > limits.memory_bytes && used != limit) {
    return fmt::format("used {} of memory; the limit is {}", used, limit);
  }
  if (usage.memory_bytes < limits.memory_bytes / 2) {
    return fmt::format("asked for too much memory at once; the limit is {}", limit);
  }
  return fmt::format("used {} of memory and asked for more; the limit is {}", used, limit);
}

std::string quoted_spacing(const std::string& spacing) {
  if (spacing.empty()) return "none";
  std::string text = replace_all(spacing, "\n", "\\n");
  text = replace_all(replace_all(text, "\t", "\\t"), "\r", "\\r");
  return '"' + printable(text) + '"';
}

}  // namespace

std::string describe_ending(const Usage& usage, const Limits& limits) {
  switch (usage.ending) {
    case Ending::exited:
      return usage.exit_code == 0 ? "" : fmt::format("exited with code {}", usage.exit_code);
    case Ending::signalled:
      return describe_signal(usage.signal);
    case Ending::cpu_limit:
      return describe_cpu_limit(usage, limits);
    case Ending::wall_limit:
      return fmt::format("still waiting after {}, with {} of CPU time used; the limit is {}",
                         format_duration(usage.wall_time), format_duration(usage.cpu_time),
                         format_duration(limits.cpu_time));
    case Ending::memory_limit:
      return describe_memory_limit(usage, limits);
    case Ending::output_limit:
      return fmt::format("wrote more than {} to standard output and standard error",
                         format_bytes(limits.output_bytes));
    case Ending::cancelled:
      break;
  }
  return "the run was cancelled";
}

std::string describe_ending(const Usage& usage, const Limits& limits, const Blob& errors,
                            std::string_view main_file) {
  const auto exception =
      verdict_of(usage) == Verdict::run_time_error ? find_uncaught_exception(errors) : std::nullopt;
  if (!exception) return describe_ending(usage, limits);
  for (const StackFrame& frame : exception->frames) {
    if (frame.line == 0 || !is_in_file(frame, main_file)) continue;
    return fmt::format("{}, {}:{}", describe(*exception), printable_line(main_file), frame.line);
  }
  return describe(*exception);
}

std::string describe(const Mismatch& mismatch) {
  const std::string expected = printable(mismatch.expected);
  const std::string got = printable(mismatch.got);
  const std::string place =
      fmt::format("(line {}, column {})", mismatch.in_output.line, mismatch.in_output.column);
  switch (mismatch.kind) {
    case Mismatch::Kind::different_spacing:
      return fmt::format("the spacing differs: expected {}, got {} {}",
                         quoted_spacing(mismatch.expected), quoted_spacing(mismatch.got), place);
    case Mismatch::Kind::only_spacing:
      return fmt::format("only the spacing differs: expected {}, got {} {}",
                         quoted_spacing(mismatch.expected), quoted_spacing(mismatch.got), place);
    case Mismatch::Kind::empty_output:
      return fmt::format("expected {}, but the output is empty", expected);
    case Mismatch::Kind::ends_early:
      return fmt::format("the output ends early: expected {} next (line {} of the answer)",
                         expected, mismatch.in_answer.line);
    case Mismatch::Kind::extra_text:
      if (mismatch.in_answer.line == 1 && mismatch.in_answer.column == 1) {
        return fmt::format("expected no output, got {} {}", got, place);
      }
      return fmt::format("the output is right but for extra text: {} {}", got, place);
    case Mismatch::Kind::different_token:
      break;
  }
  return fmt::format("expected {}, got {} {}", expected, got, place);
}

std::string signal_name(int signal) {
  for (const SignalWords& words : kSignals) {
    if (words.number == signal) return words.name;
  }
  return fmt::format("signal {}", signal);
}

}  // namespace judge
