// Both texts are walked in step, tracking only offsets. Lines, columns and the words to quote are
// found by a second reading, once there is a mismatch to describe.
#include "engine/grading/checker.hpp"

#include <cmath>
#include <cstdlib>

#include "base/text.hpp"
#include "engine/grading/same_tokens.hpp"

namespace judge {
namespace {

class Cursor {
 public:
  explicit Cursor(const Blob& blob, std::uint64_t start = 0)
      : reader_(blob, start), chunk_(reader_.next()), offset_(start) {}

  bool at_end() const { return chunk_.empty(); }
  bool at_space() const { return !at_end() && is_space(peek()); }
  bool in_token() const { return !at_end() && !is_space(peek()); }
  char peek() const { return chunk_.front(); }
  std::uint64_t offset() const { return offset_; }

  char take() {
    const char c = peek();
    ++offset_;
    chunk_.remove_prefix(1);
    if (chunk_.empty()) chunk_ = reader_.next();
    return c;
  }
  void skip_spaces() {
    while (at_space()) take();
  }

 private:
  BlobReader reader_;
  std::string_view chunk_;
  std::uint64_t offset_;
};

Mismatch::Position position_of(const Blob& blob, std::uint64_t offset) {
  Mismatch::Position position;
  for (Cursor cursor(blob); cursor.offset() < offset && !cursor.at_end(); ++position.column) {
    if (cursor.take() == '\n') position = {.line = position.line + 1, .column = 0};
  }
  return position;
}

// The token, or the run of spaces, that begins at `start` and matched for `same` bytes.
std::string quote(const Blob& blob, std::uint64_t start, std::uint64_t same, bool of_spaces) {
  constexpr std::uint64_t kContext = 16;
  constexpr std::size_t kMaxBytes = 48;
  const std::uint64_t skipped = same > 2 * kContext ? same - kContext : 0;
  Cursor cursor(blob, start + skipped);
  const auto goes_on = [&] { return of_spaces ? cursor.at_space() : cursor.in_token(); };
  const auto inside_letter = [&] { return goes_on() && (cursor.peek() & 0xC0) == 0x80; };

  std::string text = skipped > 0 ? "…" : "";
  for (int i = 0; skipped > 0 && i < 3 && inside_letter(); ++i) cursor.take();
  while (goes_on() && text.size() < kMaxBytes) text += cursor.take();
  for (int i = 0; i < 3 && inside_letter(); ++i) text += cursor.take();
  return goes_on() ? text + "…" : text;
}

bool may_be_in_float(char c) {
  return is_digit(c) || c == '.' || c == '+' || c == '-' || to_lower(c) == 'e';
}

// With only those characters, what strtod() takes whole is the format's grammar: no "inf", no hex.
std::optional<double> read_float(std::string text, Cursor& rest) {
  while (rest.in_token() && may_be_in_float(rest.peek())) text += rest.take();
  if (text.empty() || rest.in_token()) return {};
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (end != text.c_str() + text.size() || !std::isfinite(value)) return {};
  return value;
}

// A run of white space, less what trails each line.
struct Gap {
  std::uint64_t line_ends = 0;
  std::string before_token;
  std::uint64_t width = 0;  // with what trails the lines, but for CR
};

Gap take_gap(Cursor& cursor) {
  Gap gap;
  while (cursor.at_space()) {
    gap.before_token += cursor.take();
    if (gap.before_token.back() != '\r') ++gap.width;
    if (gap.before_token.back() == '\n') gap = {.line_ends = gap.line_ends + 1, .width = gap.width};
  }
  return gap;
}

class Comparison {
 public:
  Comparison(const Blob& answer, const Blob& output, const CheckerOptions& options)
      : answer_blob_(answer),
        output_blob_(output),
        options_(options),
        answer_(answer),
        output_(output) {}

  std::optional<Mismatch> run() {
    for (bool first = true;; first = false) {
      const Start spaces = here();
      if (options_.line_by_line && !first_misalignment_) pass_gaps();
      const std::optional<std::uint64_t> spacing_differs_after = pass_spaces();
      const Start token = here();
      if (answer_.at_end() != output_.at_end()) {
        if (answer_.at_end()) return mismatch(Kind::extra_text, token);
        return mismatch(first ? Kind::empty_output : Kind::ends_early, token);
      }
      if (spacing_differs_after) {
        return mismatch(Kind::different_spacing, spaces, *spacing_differs_after);
      }
      if (answer_.at_end()) return first_misalignment_;
      if (const auto same = pass_token()) return mismatch(Kind::different_token, token, *same);
    }
  }

 private:
  using Kind = Mismatch::Kind;
  struct Start {
    std::uint64_t in_answer, in_output;
  };

  Start here() const { return {answer_.offset(), output_.offset()}; }

  // A difference here is only noted, since a wrong token further on is the graver fault.
  void pass_gaps() {
    Start start = here();
    const Gap expected = take_gap(answer_);
    const Gap got = take_gap(output_);
    if (answer_.at_end() || output_.at_end()) return;
    const auto trimmed_width = [](const Gap& gap) {
      return gap.line_ends + gap.before_token.size();
    };
    if (options_.line_end_is_space &&
        (expected.width == got.width || trimmed_width(expected) == trimmed_width(got))) {
      return;
    }
    if (expected.line_ends == got.line_ends) {
      if (expected.before_token == got.before_token) return;
      start = {answer_.offset() - expected.before_token.size(),
               output_.offset() - got.before_token.size()};
    }
    first_misalignment_ = mismatch(Kind::only_spacing, start);
  }

  // These two give nothing for a match, else the number of bytes before the difference.
  std::optional<std::uint64_t> pass_spaces() {
    std::uint64_t same = 0;
    for (; answer_.at_space() && output_.at_space() && answer_.peek() == output_.peek(); ++same) {
      answer_.take();
      output_.take();
    }
    const bool differs = answer_.at_space() || output_.at_space();
    answer_.skip_spaces();
    output_.skip_spaces();
    if (differs && options_.space_change_sensitive) return same;
    return {};
  }

  std::optional<std::uint64_t> pass_token() {
    bool may_be_float = options_.absolute_tolerance || options_.relative_tolerance;
    std::string common;
    std::uint64_t same = 0;
    for (; answer_.in_token() && output_.in_token() && same_letter(); ++same) {
      const char c = answer_.take();
      output_.take();
      may_be_float = may_be_float && may_be_in_float(c);
      if (may_be_float) common += c;
    }
    if (!answer_.in_token() && !output_.in_token()) return {};
    if (may_be_float && close_enough(read_float(common, answer_), read_float(common, output_))) {
      return {};
    }
    return same;
  }

  bool same_letter() const {
    return options_.case_sensitive ? answer_.peek() == output_.peek()
                                   : to_lower(answer_.peek()) == to_lower(output_.peek());
  }

  bool close_enough(std::optional<double> expected, std::optional<double> got) const {
    if (!expected || !got) return false;
    const double error = std::abs(*got - *expected);
    return (options_.absolute_tolerance && error <= *options_.absolute_tolerance) ||
           (options_.relative_tolerance &&
            error <= *options_.relative_tolerance * std::abs(*expected));
  }

  Mismatch mismatch(Kind kind, Start start, std::uint64_t same = 0) const {
    const bool of_spaces = kind == Kind::different_spacing || kind == Kind::only_spacing;
    return {.kind = kind,
            .expected = quote(answer_blob_, start.in_answer, same, of_spaces),
            .got = quote(output_blob_, start.in_output, same, of_spaces),
            .in_answer = position_of(answer_blob_, start.in_answer),
            .in_output = position_of(output_blob_, start.in_output)};
  }

  const Blob &answer_blob_, &output_blob_;
  const CheckerOptions& options_;
  Cursor answer_, output_;
  std::optional<Mismatch> first_misalignment_;
};

}  // namespace

std::optional<Mismatch> check_output(const Blob& answer, const Blob& output,
                                     const CheckerOptions& options) {
  if (answer == output) return {};
  const bool spacing_counts = options.space_change_sensitive || options.line_by_line;
  if (!spacing_counts && have_same_tokens(answer, output)) return {};
  return Comparison(answer, output, options).run();
}

}  // namespace judge
