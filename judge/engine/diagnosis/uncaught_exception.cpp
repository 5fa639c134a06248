#include "engine/diagnosis/uncaught_exception.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

using Lines = std::span<const std::string>;
using Found = std::optional<UncaughtException>;

// A JVM's stack overflow prints 1,024 frames.
constexpr std::uint64_t kMaxTraceBytes = 256 * kKiB;

// From the last line that has the mark; empty when none has.
Lines from_last(Lines lines, std::string_view mark) {
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (contains(lines[i], mark)) return lines.subspan(i);
  }
  return {};
}

std::string_view after(std::string_view text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  return at == std::string_view::npos ? "" : text.substr(at + mark.size());
}

// "FILE:LINE" or "FILE:LINE:COLUMN".
StackFrame frame_of(std::string_view place) {
  StackFrame frame;
  for (int numbers = 0; numbers < 2; ++numbers) {
    const std::size_t colon = place.rfind(':');
    if (colon == std::string_view::npos) break;
    const auto number = parse_integer(place.substr(colon + 1));
    if (!number || *number < 0) break;
    frame.line = *number;
    place = place.substr(0, colon);
  }
  frame.path = place;
  return frame;
}

// "at f (PLACE)", "at Main.f(PLACE)" or "at PLACE".
StackFrame frame_of_call(std::string_view line) {
  const std::string_view call = after(line, "at ");
  if (!call.ends_with(')')) return frame_of(call);
  return frame_of(after(call.substr(0, call.size() - 1), "("));
}

// "java.lang.Name: message", or a name alone.
UncaughtException from_heading(std::string_view heading) {
  const std::string_view name = heading.substr(0, heading.find(':'));
  return {.name = std::string(name.substr(name.rfind('.') + 1)),
          .message = std::string(trim(after(heading, ":")))};
}

Found read_python(Lines lines) {
  lines = from_last(lines, "Traceback (most recent call last):");
  if (lines.empty()) return std::nullopt;
  std::vector<StackFrame> frames;
  for (const std::string& line : lines.subspan(1)) {
    if (line.starts_with("  File \"")) {
      const std::string number = split(std::string(after(line, "\", line ")) + ',', ',').front();
      frames.push_back(frame_of(std::string(between(line, "File \"", "\", line ")) + ':' + number));
    } else if (!line.empty() && !line.starts_with(' ')) {
      UncaughtException exception = from_heading(line);
      exception.frames.assign(frames.rbegin(), frames.rend());
      return exception;
    }
  }
  return std::nullopt;
}

Found read_jvm(Lines lines) {
  lines = from_last(lines, "Exception in thread \"");
  if (lines.empty()) return std::nullopt;
  UncaughtException exception = from_heading(after(after(lines[0], "in thread \""), "\" "));
  std::ptrdiff_t own_frames = 0;  // a cause's frames lie inside those of what it caused
  for (const std::string& line : lines.subspan(1)) {
    if (line.starts_with("Caused by: ")) {
      std::vector<StackFrame> outer = std::move(exception.frames);
      exception = from_heading(after(line, ": "));
      exception.frames = std::move(outer);
      own_frames = 0;
    } else if (line.starts_with("\tat ") && !line.starts_with("\tat java.") &&
               !line.starts_with("\tat kotlin.")) {
      exception.frames.insert(exception.frames.begin() + own_frames++, frame_of_call(line));
    }
  }
  return exception;
}

// The place, that line of code, a caret, a blank line, then the error and its frames.
Found read_node(Lines lines) {
  const auto is_call = [](const std::string& line) { return line.starts_with("    at "); };
  const auto is_heading = [](const std::string& line) {
    const std::string name = line.substr(0, line.find_first_of(": "));
    return name.ends_with("Error") && std::ranges::all_of(name, is_word_character);
  };
  std::size_t heading = lines.size();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (is_heading(lines[i])) heading = i;
  }
  if (std::ranges::none_of(lines.subspan(heading), is_call)) return std::nullopt;
  UncaughtException exception = from_heading(lines[heading]);
  for (const std::string& line : lines.subspan(heading)) {
    if (is_call(line)) exception.frames.push_back(frame_of_call(line));
  }
  return exception;
}

Found read_go(Lines lines) {
  Lines trace = from_last(lines, "panic: ");
  if (trace.empty()) trace = from_last(lines, "fatal error: ");
  if (from_last(trace, "goroutine ").empty()) return std::nullopt;
  UncaughtException exception{.name = "panic",
                              .message = replace_all(after(trace[0], ": "), "runtime error: ", "")};
  for (const std::string& line : trace) {
    if (!line.starts_with('\t')) continue;
    exception.frames.push_back(frame_of(trim(line.substr(0, line.find(" +0x")))));
  }
  return exception;
}

Found read_rust(Lines lines) {
  if (!from_last(lines, "has overflowed its stack").empty()) {
    return UncaughtException{.name = "panic", .message = "stack overflow"};
  }
  lines = from_last(lines, " panicked at ");
  if (lines.empty()) return std::nullopt;
  std::string_view place = after(lines[0], " panicked at ");
  std::string_view message = lines.size() > 1 ? std::string_view(lines[1]) : "";
  const std::size_t quote = place.rfind("', ");
  if (place.ends_with(':')) {
    place.remove_suffix(1);
  } else if (place.starts_with('\'') && quote != std::string_view::npos) {  // before Rust 1.73
    message = place.substr(1, quote - 1);
    place.remove_prefix(quote + 3);
  }
  return UncaughtException{"panic", std::string(message), {frame_of(place)}};
}

struct Meaning {
  std::string_view signs;  // between bars; one of them is in "NAME: MESSAGE"
  CrashKind kind;
  std::string_view id;
};

// The first that fits is taken.
constexpr Meaning kMeanings[] = {
    {"pop from empty|pop from an empty|EmptyStackException", CrashKind::empty_container,
     message_id("an element was taken from an empty container")},
    {"IndexError|IndexOutOfBounds|index out of range|index out of bounds|bounds out of range|"
     "out of range for slice",
     CrashKind::out_of_bounds, message_id("an index is outside its array, list or string")},
    {"ZeroDivisionError|/ by zero|divide by zero|Division by zero|divisor of zero",
     CrashKind::division_by_zero, message_id("division by zero")},
    {"RecursionError", CrashKind::stack_overflow,
     message_id(
         "the recursion is deeper than Python allows; if it does end, call sys.setrecursionlimit")},
    {"StackOverflowError|Maximum call stack|stack overflow", CrashKind::stack_overflow,
     message_id("stack overflow: the recursion is too deep, or never ends")},
    {"NullPointerException|properties of undefined|properties of null|nil pointer|nil map|"
     "'NoneType'|a `None` value",
     CrashKind::null_pointer,
     message_id("a value that is not there (null, None or undefined) was used")},
    {"NumberFormatException|InputMismatchException|invalid literal for int|"
     "could not convert string|ParseIntError|ParseFloatError",
     CrashKind::bad_input, message_id("text that is not a number of that type was read as one")},
    {"values to unpack", CrashKind::bad_input,
     message_id("there are more or fewer values than names to take them")},
    {"EOFError|ReadAfterEOF", CrashKind::bad_input,
     message_id("the program read past the end of the input")},
    {"NoSuchElementException", CrashKind::empty_container,
     message_id("the program read past the end of the input, or took from an empty container")},
    {"KeyError|no entry found for key", CrashKind::missing_key,
     message_id("a key is not in the map or set")},
    {"NameError|UnboundLocalError|ReferenceError", CrashKind::exception,
     message_id("a name is used before it has a value, or is misspelt")},
    {"ModuleNotFoundError", CrashKind::exception,
     message_id("a module is not installed; use the standard library, or give the folder of a "
                "module of yours with --include DIR")},
    {"Cannot find module", CrashKind::exception,
     message_id("a module is not installed; use the standard library alone")},
    {"FileNotFound|NoSuchFileException|ENOENT", CrashKind::exception,
     message_id("the program opens a file that is not there; read standard input instead")},
    {"ConcurrentModificationException|changed size during iteration|mutated during iteration",
     CrashKind::bad_iterator, message_id("a container was changed during a loop over it")},
    {"AssertionError|panic: assertion", CrashKind::assertion, message_id("an assertion failed")},
};

}  // namespace

std::optional<UncaughtException> find_uncaught_exception(const Blob& errors) {
  const std::vector<std::string> lines = split_lines(errors.tail(kMaxTraceBytes));
  for (const auto read : {read_python, read_jvm, read_rust, read_go, read_node}) {
    if (Found exception = read(lines); exception && !exception->name.empty()) return exception;
  }
  return std::nullopt;
}

Message describe(const UncaughtException& exception) {
  const std::string name = printable_line(exception.name, 80);
  return exception.message.empty()
             ? msg("uncaught {}", name)
             : msg("uncaught {}: {}", name, printable_line(exception.message));
}

CrashCause explain(const UncaughtException& exception) {
  const std::string heading = exception.name + ": " + exception.message;
  for (const Meaning& meaning : kMeanings) {
    for (const std::string& sign : split(meaning.signs, '|')) {
      if (contains(heading, sign)) return {meaning.kind, Message(meaning.id, {})};
    }
  }
  return {CrashKind::exception, describe(exception)};
}

}  // namespace judge
