#include "engine/diagnosis/sanitizer_report.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/diagnosis/uncaught_exception.hpp"

namespace judge {
namespace {

using Frames = std::vector<StackFrame>;

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kAddressMark = "ERROR: AddressSanitizer: ";
constexpr std::string_view kUndefinedMark = ": runtime error: ";
// A stack trace this long that ends in an overflow is a recursion.
constexpr std::size_t kFramesOfARecursion = 40;

std::string_view line_around(std::string_view text, std::size_t at) {
  if (at == kNowhere) return {};
  const std::size_t start = text.rfind('\n', at) + 1;
  return text.substr(start, text.find('\n', at) - start);
}

std::uint64_t number_of(std::string_view text) {
  return std::max<std::int64_t>(parse_integer(text).value_or(0), 0);
}

// The first stack trace in the text.
Frames frames_in(std::string_view text) {
  Frames frames;
  for (const std::string& line : split_lines(text)) {
    const std::vector<std::string> fields = split(line, '\t');
    if (fields.size() == 4 && fields[0] == "@frame") {
      frames.push_back({fields[1], number_of(fields[2]), fields[3]});
    } else if (!frames.empty()) {
      break;
    }
  }
  return frames;
}

// Where the bracket opens that closes at `close`.
std::size_t opening_bracket(std::string_view code, std::size_t close) {
  int depth = 0;
  for (std::size_t i = close + 1; i-- > 0;) {
    if (code[i] == ']') ++depth;
    if (code[i] == '[' && --depth == 0) return i;
  }
  return kNowhere;
}

// "grid" or "grid[…]": what is subscripted by the bracket in that column. Empty when that is not
// plain to see, as in a macro.
std::string array_before(std::string_view code, std::size_t column) {
  std::size_t end = column - 1;
  if (end >= code.size()) return "";
  if (code[end] == ']') end = opening_bracket(code, end);
  if (end == kNowhere || code[end] != '[') return "";
  std::string rows;
  for (code = trim_end(code.substr(0, end)); code.ends_with(']'); rows += "[…]") {
    end = opening_bracket(code, code.size() - 1);
    if (end == kNowhere) return "";
    code = trim_end(code.substr(0, end));
  }
  std::size_t start = code.size();
  while (start > 0 && is_word_character(code[start - 1])) --start;
  return start == code.size() ? "" : std::string(code.substr(start)) + rows;
}

// "index 100 out of bounds for type 'int [100][50]'".
Message describe_index(std::string_view message, const std::string& array) {
  const std::string_view index = between(message, "index ", " ");
  const std::string_view type = between(message, "type '", "'");
  const std::string_view sizes = type.substr(std::min(type.find('['), type.size()));
  if (array.empty()) return msg("index {} is outside an array of type `{}`", index, type);
  return msg("index {} is outside `{}{}`", index, array, contains(sizes, "*") ? "" : sizes);
}

bool is_overflow(std::string_view message) {
  return contains(message, "cannot be represented in type") && !contains(message, "shift");
}

CrashCause explain_undefined(std::string_view message, const std::string& array) {
  const auto has = [&](std::string_view part) { return contains(message, part); };
  if (has("out of bounds for type"))
    return {CrashKind::out_of_bounds, describe_index(message, array)};
  if (has("division by zero")) return {CrashKind::division_by_zero, msg("division by zero")};
  if (has("null pointer")) return {CrashKind::null_pointer, msg("a null pointer was used")};
  if (has("misaligned address"))
    return {CrashKind::bad_pointer, msg("a pointer that leads nowhere was used")};
  if (has("without returning a value")) {
    return {CrashKind::missing_return, msg("this function ended without returning a value")};
  }
  if (has("variable length array bound")) {
    return {CrashKind::out_of_bounds, msg("the size of an array is zero or negative")};
  }
  if (is_overflow(message)) {
    std::string_view sum = message.substr(0, message.find(" cannot be"));
    if (sum.starts_with("signed integer overflow: ")) sum.remove_prefix(sum.find(": ") + 2);
    return {CrashKind::integer_overflow,
            msg("overflow: {} does not fit in `{}`", sum, between(message, "in type '", "'"))};
  }
  if (message.starts_with("shift exponent ")) {
    return {CrashKind::bad_shift, msg("a shift by {} bits is outside the width of its type",
                                      between(message, "exponent ", " "))};
  }
  return {has("shift") ? CrashKind::bad_shift : CrashKind::undefined_behaviour,
          msg("undefined behaviour: {}", message)};
}

// "FILE:LINE:COLUMN: runtime error: MESSAGE", where the mark is at `at`.
CrashCause read_undefined(std::string_view errors, std::size_t at, const Source& source) {
  const std::string_view line = line_around(errors, at);
  const std::size_t mark = line.find(kUndefinedMark);
  const std::vector<std::string> place = split(line.substr(0, mark), ':');
  Frames frames = frames_in(errors.substr(at));
  std::string array;
  if (const std::size_t parts = place.size(); parts >= 3) {
    frames.insert(frames.begin(), {place[parts - 3], number_of(place[parts - 2])});
    array = array_before(code_at(frames.front(), source), number_of(place[parts - 1]));
  }
  CrashCause cause = explain_undefined(line.substr(mark + kUndefinedMark.size()), array);
  locate(cause, frames, source);
  return cause;
}

struct LibraryCall {
  std::string type = "container";
  std::string method;
};

// "queue" and "front" of "std::queue<int, std::deque<int> >::front()": the call that the user made.
LibraryCall library_call(const Frames& frames, const Source& source) {
  const auto own = std::ranges::find_if(
      frames, [&](const StackFrame& frame) { return !own_file_of(frame, source).empty(); });
  if (own == frames.begin() || own == frames.end()) return {};
  std::string name;
  int depth = 0;
  for (const char c : std::prev(own)->function) {
    if (c == '(' && depth == 0) break;
    if (c == '<') ++depth;
    if (depth == 0) name += c;
    if (c == '>') --depth;
  }
  const std::vector<std::string> parts = split(replace_all(name, "::", ":"), ':');
  if (parts.size() < 3) return {};
  return {replace_all(parts[parts.size() - 2], "basic_", ""), parts.back()};
}

CrashCause explain_library_check(std::string_view check, const LibraryCall& call) {
  const auto has = [&](std::string_view part) { return contains(check, part); };
  if (has("out-of-bounds index")) {
    return {CrashKind::out_of_bounds,
            msg("index {} is outside a `{}` of size {}", between(check, "index ", ","), call.type,
                between(check, "holds ", " "))};
  }
  if (has("empty container") || has("empty()")) {
    if (call.method.empty())
      return {CrashKind::empty_container, msg("an element was taken from an empty container")};
    return {CrashKind::empty_container,
            msg("`{}()` was called on an empty `{}`", call.method, call.type)};
  }
  if (call.method == "operator[]") {
    return {CrashKind::out_of_bounds, msg("an index is outside this `{}`", call.type)};
  }
  if (has("past-the-end")) {
    return {CrashKind::bad_iterator, msg("`end()` was used as if it were an element")};
  }
  if (has("singular")) {
    return {CrashKind::bad_iterator, msg("an iterator was used after its container had changed")};
  }
  if (has("irreflexive")) {
    return {CrashKind::bad_comparison,
            msg("the comparison must be false for equal elements: use <, not <=")};
  }
  if (has("iterator"))
    return {CrashKind::bad_iterator, msg("an iterator was moved outside its container")};
  return {CrashKind::undefined_behaviour, msg("undefined behaviour: {}", check)};
}

CrashCause explain_exception(std::string_view words) {
  const UncaughtException exception{.name = std::string(between(words, "instance of '", "'")),
                                    .message = std::string(between(words, "what():  ", "\n"))};
  // "__n (which is 7) >= this->size() (which is 3)"; an array has _Nm for its size.
  const std::string_view size = between(between(words, "(which is ", "\n"), "(which is ", ")");
  const std::string_view index = between(exception.message, "(which is ", ")");
  if (size.empty()) return {CrashKind::exception, describe(exception)};
  // A negative index has wrapped around by now.
  const std::string shown = parse_integer(index) ? std::string(index) : "< 0";
  return {CrashKind::out_of_bounds,
          msg("uncaught {}: index {}, but the size is {}", exception.name, shown, size)};
}

// `words` is what the program wrote before it aborted.
CrashCause explain_abort(std::string_view words, const LibraryCall& call) {
  const std::string_view last = line_around(words, words.rfind(": Assertion "));
  if (contains(last, "Assertion `")) {
    return {CrashKind::assertion,
            msg("the assertion `{}` failed", between(last, "Assertion `", "' failed"))};
  }
  if (!last.empty()) return explain_library_check(between(last, "Assertion '", "' failed"), call);
  if (const std::size_t at = words.rfind("terminate called after throwing"); at != kNowhere) {
    return explain_exception(words.substr(at));
  }
  if (const std::size_t at = words.rfind("\nError: "); at != kNowhere) {
    const std::string_view wrapped = between(words.substr(at), "Error: ", "\n\n");
    if (!wrapped.empty()) return explain_library_check(join(split_words(wrapped), " "), call);
  }
  return {CrashKind::abort, msg("the program called abort()")};
}

CrashCause explain_overrun(std::string_view report) {
  const bool wrote = contains(report, "\nWRITE of size");
  std::string_view name = between(report, "global variable '", "'");
  if (name.empty()) name = between(line_around(report, report.find("<== Memory access")), "'", "'");
  if (!name.empty() && is_word_character(name.front())) {
    return {CrashKind::out_of_bounds,
            wrote ? msg("a write outside `{}`", name) : msg("a read outside `{}`", name)};
  }
  const std::string_view where = line_around(report, report.find("-byte region"));
  if (where.empty())
    return {CrashKind::out_of_bounds, msg("an index is outside its array, list or string")};
  const std::string bytes = split_words(where.substr(0, where.find("-byte region"))).back();
  return {CrashKind::out_of_bounds,
          wrote ? msg("a write outside an allocated block of {} bytes", bytes)
                : msg("a read outside an allocated block of {} bytes", bytes)};
}

std::optional<CrashCause> explain_address_error(std::string_view report, std::size_t depth) {
  const std::string_view title = line_around(report, 0);
  const auto is = [&](std::string_view part) { return contains(title, part); };
  if (is("buffer-overflow") || is("buffer-underflow")) return explain_overrun(report);
  if (is("use-after-free"))
    return {{CrashKind::use_after_free, msg("memory was used after it had been freed")}};
  if (is("stack-use-after")) {
    return {{CrashKind::use_after_free,
             msg("a local variable was used after its block or function had ended")}};
  }
  if (is("double-free")) return {{CrashKind::bad_free, msg("the same memory was freed twice")}};
  if (is("attempting free"))
    return {{CrashKind::bad_free, msg("memory that was not allocated was freed")}};
  if (is("stack-overflow")) {
    return {
        {CrashKind::stack_overflow,
         depth >= kFramesOfARecursion
             ? msg("stack overflow: the recursion is too deep, or never ends")
             : msg("stack overflow: the local variables are too large; make large arrays global")}};
  }
  if (is("allocation size") || is("out of memory") || is("parameters overflow")) {
    return {{CrashKind::bad_allocation,
             msg("far too much memory was asked for; the size may be negative")}};
  }
  if (is("FPE"))
    return {{CrashKind::division_by_zero, msg("division by zero, or of the least integer by -1")}};
  if (contains(report, "points to the zero page"))
    return {{CrashKind::null_pointer, msg("a null pointer was used")}};
  if (is("SEGV") || is("BUS"))
    return {{CrashKind::bad_pointer, msg("a pointer that leads nowhere was used")}};
  if (is("failed to")) return std::nullopt;  // the sanitizer's own trouble
  return {{CrashKind::undefined_behaviour,
           msg("undefined behaviour: {}", split(between(report, kAddressMark, " "), ':').front())}};
}

std::optional<CrashCause> read_address_error(std::string_view errors, std::size_t at,
                                             const Source& source) {
  const std::string_view report = errors.substr(at);
  Frames frames = frames_in(report);
  std::optional<CrashCause> cause =
      report.substr(kAddressMark.size()).starts_with("ABRT")
          ? explain_abort(errors.substr(0, at), library_call(frames, source))
          : explain_address_error(report, frames.size());
  if (!cause) return std::nullopt;
  // The innermost frames are only where the stack happened to run out.
  if (cause->kind == CrashKind::stack_overflow && frames.size() >= kFramesOfARecursion) {
    frames.erase(frames.begin(), frames.begin() + kFramesOfARecursion / 2);
  }
  locate(*cause, frames, source);
  return cause;
}

// The values are pieces of what the program wrote.
Message with_printable_values(const Message& message) {
  if (message.kind() == Message::Kind::verbatim) {
    return Message::verbatim(printable_line(message.id(), 240));
  }
  std::vector<Message> values;
  values.reserve(message.values().size());
  for (const Message& value : message.values()) values.push_back(with_printable_values(value));
  return {message.id(), std::move(values), message.plural_id()};
}

}  // namespace

std::optional<CrashCause> read_sanitizer_report(std::string_view errors, const Source& source) {
  std::optional<CrashCause> cause;
  if (const std::size_t at = errors.rfind(kAddressMark); at != kNowhere) {
    cause = read_address_error(errors, at, source);
  } else if (const std::size_t last = errors.rfind(kUndefinedMark); last != kNowhere) {
    cause = read_undefined(errors, last, source);
    if (is_survivable(*cause)) cause = read_undefined(errors, errors.find(kUndefinedMark), source);
  }
  if (cause) cause->text = with_printable_values(cause->text);
  return cause;
}

bool is_survivable(const CrashCause& cause) {
  return cause.kind == CrashKind::integer_overflow || cause.kind == CrashKind::bad_shift;
}

}  // namespace judge
