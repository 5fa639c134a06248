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
  std::string_view meaning = {};
};

constexpr SignalWords kSignals[] = {
    {SIGSEGV, "SIGSEGV", message_id("segmentation fault")},
    {SIGABRT, "SIGABRT",
     message_id("aborted: a failed assertion, an uncaught exception or a damaged heap")},
    {SIGFPE, "SIGFPE", message_id("arithmetic error, such as a division by zero")},
    {SIGILL, "SIGILL",
     message_id("illegal instruction, as when a function ends without returning a value")},
    {SIGTRAP, "SIGTRAP", message_id("trap, as when a function ends without returning a value")},
    {SIGBUS, "SIGBUS", message_id("bus error: an access to memory that is not there")},
    {SIGSYS, "SIGSYS", message_id("a system call that the sandbox forbids")},
    {SIGPIPE, "SIGPIPE", message_id("wrote to a closed pipe")},
    {SIGXFSZ, "SIGXFSZ", message_id("wrote more to files than its working folder holds")},
    {SIGXCPU, "SIGXCPU"},
    {SIGKILL, "SIGKILL"},
    {SIGTERM, "SIGTERM"},
    {SIGINT, "SIGINT"},
    {SIGHUP, "SIGHUP"},
    {SIGQUIT, "SIGQUIT"},
    {SIGALRM, "SIGALRM"},
    {SIGVTALRM, "SIGVTALRM"},
    {SIGPROF, "SIGPROF"},
    {SIGUSR1, "SIGUSR1"},
    {SIGUSR2, "SIGUSR2"},
};

Message describe_signal(int signal) {
  for (const SignalWords& words : kSignals) {
    if (words.number == signal && !words.meaning.empty()) return {words.meaning, {}};
  }
  return msg("killed by {}", signal_name(signal));
}

Message describe_cpu_limit(const Usage& usage, const Limits& limits) {
  const std::string used = format_duration(usage.cpu_time);
  const std::string limit = format_duration(limits.cpu_time);
  return usage.signal == SIGKILL
             ? msg("still computing after {} of CPU time; the limit is {}", used, limit)
             : msg("computed for {} of CPU time; the limit is {}", used, limit);
}

Message describe_memory_limit(const Usage& usage, const Limits& limits) {
  const std::string limit = format_bytes(limits.memory_bytes);
  const std::string used = format_bytes(usage.memory_bytes);
  if (usage.memory_bytes > limits.memory_bytes && used != limit) {
    return msg("used {} of memory; the limit is {}", used, limit);
  }
  if (usage.memory_bytes < limits.memory_bytes / 2) {
    return msg("asked for too much memory at once; the limit is {}", limit);
  }
  return msg("used {} of memory and asked for more; the limit is {}", used, limit);
}

Message quoted_spacing(const std::string& spacing) {
  if (spacing.empty()) return msg("none");
  std::string text = replace_all(spacing, "\n", "\\n");
  text = replace_all(replace_all(text, "\t", "\\t"), "\r", "\\r");
  return Message::verbatim('"' + printable(text) + '"');
}

}  // namespace

Message describe_ending(const Usage& usage, const Limits& limits) {
  switch (usage.ending) {
    case Ending::exited:
      return usage.exit_code == 0 ? Message() : msg("exited with code {}", usage.exit_code);
    case Ending::signalled:
      return describe_signal(usage.signal);
    case Ending::cpu_limit:
      return describe_cpu_limit(usage, limits);
    case Ending::wall_limit:
      return msg("still waiting after {}, with {} of CPU time used; the limit is {}",
                 format_duration(usage.wall_time), format_duration(usage.cpu_time),
                 format_duration(limits.cpu_time));
    case Ending::memory_limit:
      return describe_memory_limit(usage, limits);
    case Ending::output_limit:
      return msg("wrote more than {} to standard output and standard error",
                 format_bytes(limits.output_bytes));
    case Ending::cancelled:
      break;
  }
  return msg("the run was cancelled");
}

Message describe_ending(const Usage& usage, const Limits& limits, const Blob& errors,
                        std::string_view main_file) {
  const auto exception =
      verdict_of(usage) == Verdict::run_time_error ? find_uncaught_exception(errors) : std::nullopt;
  if (!exception) return describe_ending(usage, limits);
  for (const StackFrame& frame : exception->frames) {
    if (frame.line == 0 || !is_in_file(frame, main_file)) continue;
    return msg("{}, {}:{}", describe(*exception), printable_line(main_file), frame.line);
  }
  return describe(*exception);
}

Message describe_tool_ending(const Usage& usage, const Limits& limits) {
  return usage.ending == Ending::exited ? msg("exit code {}", usage.exit_code)
                                        : describe_ending(usage, limits);
}

Message describe(const Mismatch& mismatch) {
  const std::string expected = printable(mismatch.expected);
  const std::string got = printable(mismatch.got);
  const Message place =
      msg("(line {}, column {})", mismatch.in_output.line, mismatch.in_output.column);
  switch (mismatch.kind) {
    case Mismatch::Kind::different_spacing:
      return msg("the spacing differs: expected {}, got {} {}", quoted_spacing(mismatch.expected),
                 quoted_spacing(mismatch.got), place);
    case Mismatch::Kind::only_spacing:
      return msg("only the spacing differs: expected {}, got {} {}",
                 quoted_spacing(mismatch.expected), quoted_spacing(mismatch.got), place);
    case Mismatch::Kind::empty_output:
      return msg("expected {}, but the output is empty", expected);
    case Mismatch::Kind::ends_early:
      return msg("the output ends early: expected {} next (line {} of the answer)", expected,
                 mismatch.in_answer.line);
    case Mismatch::Kind::extra_text:
      if (mismatch.in_answer.line == 1 && mismatch.in_answer.column == 1) {
        return msg("expected no output, got {} {}", got, place);
      }
      return msg("the output is right but for extra text: {} {}", got, place);
    case Mismatch::Kind::different_token:
      break;
  }
  return msg("expected {}, got {} {}", expected, got, place);
}

std::string signal_name(int signal) {
  for (const SignalWords& words : kSignals) {
    if (words.number == signal) return words.name;
  }
  return fmt::format("signal {}", signal);
}

}  // namespace judge
