// All that an input validator includes. Nothing is skipped: each space and line end must be asked
// for, so an input passes only in its one exact spelling. docs/kit.md has an example.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "arguments.hpp"
#include "bounds.hpp"
#include "error.hpp"
#include "numbers.hpp"
#include "side_file.hpp"
#include "text.hpp"

namespace kit {

// The exit codes of the ICPC package format.
inline constexpr int kExitValid = 42;
inline constexpr int kExitInvalid = 43;

class InvalidInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Validator {
 public:
  explicit Validator(std::FILE* input, const std::vector<std::string>& arguments = {})
      : input_(input), arguments_(detail::Arguments::without_seed(arguments)) {
    read_ahead();
  }

  // The argument KEY=VALUE, such as a subtask's lower limit; `fallback` when it is absent.
  template <std::integral Int>
  Int argument(std::string_view key, Int fallback) {
    const std::int64_t value = arguments_.integer(key, fallback);
    if (!std::in_range<Int>(value)) throw Error(std::string(key) + " does not fit its type");
    return static_cast<Int>(value);
  }

  // Reads an integer in low..high. The name appears in messages and in the report of bounds.
  template <std::integral Int>
  Int integer(std::string_view name, Int low, Int high) {
    const std::string text = token(name, detail::kLongestShownText);
    if (!detail::is_plain_integer(text)) {
      reject_value(name, detail::quote(text), "must be a plain integer, such as 0, 12 or -3");
    }
    const auto value = detail::parse_integer<std::int64_t>(text);
    if (!value) reject_value(name, detail::printable(text), detail::range_rule(low, high));
    bound(name, *value, low, high);
    return static_cast<Int>(*value);
  }

  template <detail::Deduced..., std::integral Low, std::integral High>
  requires(!std::same_as<Low, High>) auto integer(std::string_view name, Low low, High high) {
    const auto [first, last] = detail::widened(low, high);
    return integer(name, first, last);
  }

  // Reads a whole line of `count` integers, with its line end.
  template <std::integral Low, std::integral High>
  auto integers(std::string_view name, std::size_t count, Low low, High high) {
    std::vector<detail::Wider<Low, High>> values;
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0) space();
      values.push_back(integer(name, low, high));
    }
    newline();
    return values;
  }

  // Reads a number such as 3 or -0.25, with up to `decimals` digits after the point.
  double real(std::string_view name, double low, double high, int decimals) {
    const std::string text = token(name, detail::kLongestShownText);
    const auto units = detail::parse_decimal(text, decimals);
    if (!units) {
      reject_value(name, detail::quote(text),
                   "must be a plain number with at most " + std::to_string(decimals) + " decimals");
    }
    const Decimal first = detail::to_decimal(low, decimals);
    const Decimal last = detail::to_decimal(high, decimals);
    if (*units < first.units || *units > last.units) {
      reject_value(name, text, "must be between " + first.text() + " and " + last.text());
    }
    // The report has room for whole numbers alone.
    const auto unit = static_cast<std::int64_t>(detail::power_of_ten(decimals));
    if (first.units % unit == 0 && last.units % unit == 0) {
      bounds_.note(name, first.units / unit, last.units / unit, *units == first.units,
                   *units == last.units);
    }
    return Decimal{*units, decimals}.value();
  }

  // Reads exactly `length` characters from the alphabet.
  std::string word(std::string_view name, std::size_t length, std::string_view alphabet) {
    return word(name, length, length, alphabet);
  }

  // The same with a range of lengths, which is reported as the bound "length of NAME".
  std::string word(std::string_view name, std::size_t shortest, std::size_t longest,
                   std::string_view alphabet) {
    std::string text = token(name, longest + detail::kLongestShownText);
    if (const std::size_t at = text.find_first_not_of(alphabet); at != std::string::npos) {
      reject_value("character " + std::to_string(at + 1) + " of " + std::string(name),
                   detail::quote(text.substr(at, 1)),
                   "must be one of \"" + std::string(alphabet) + '"');
    }
    const std::string length_name = "length of " + std::string(name);
    if (text.size() < shortest || text.size() > longest) {
      reject_value(length_name, (at_token_end() ? "" : "over ") + std::to_string(text.size()),
                   detail::range_rule(shortest, longest));
    }
    if (shortest != longest) bound(length_name, text.size(), shortest, longest);
    return text;
  }

  void space() { expect(' '); }
  void newline() { expect('\n'); }

  // Holds a computed value, such as a sum or a count, to a named bound.
  template <std::integral Value, std::integral Int>
  void bound(std::string_view name, Value value, Int low, Int high) {
    if (!std::in_range<std::int64_t>(high)) {
      throw Error("the bound " + detail::quote(name) + " does not fit a signed 64-bit integer");
    }
    if (std::cmp_less(value, low) || std::cmp_greater(value, high)) {
      reject_value(name, std::to_string(value), detail::range_rule(low, high));
    }
    bounds_.note(name, static_cast<std::int64_t>(low), static_cast<std::int64_t>(high),
                 static_cast<std::int64_t>(value));
  }

  template <detail::Deduced..., std::integral Value, std::integral Low, std::integral High>
  requires(!std::same_as<Low, High>) void bound(std::string_view name, Value value, Low low,
                                                High high) {
    const auto [first, last] = detail::widened(low, high);
    bound(name, value, first, last);
  }

  // Rejects the input for a rule of the problem, at the line of what was read last.
  [[noreturn]] void reject(const std::string& reason) const { reject_at(last_line_, reason); }

  // Called by run_validator(): the input must end here. Returns the report of bounds.
  std::string finish() const {
    arguments_.refuse_unknown("validator", "none");
    if (next_ != EOF) reject_next(describe(EOF));
    return bounds_.report();
  }

 private:
  static std::string describe(int byte) {
    switch (byte) {
      case EOF:
        return "the end of the input";
      case '\n':
        return "a line end (LF)";
      case '\r':
        return "a carriage return (CR)";
      case '\t':
        return "a tab";
      case ' ':
        return "a space";
      default:
        return detail::quote(std::string(1, static_cast<char>(byte)));
    }
  }

  [[noreturn]] static void reject_at(std::int64_t line, const std::string& reason) {
    throw InvalidInput("line " + std::to_string(line) + ": " + reason);
  }

  [[noreturn]] void reject_next(std::string_view expected) const {
    reject_at(next_line_, "expected " + std::string(expected) + ", but found " + describe(next_));
  }

  [[noreturn]] void reject_value(std::string_view name, const std::string& value,
                                 const std::string& rule) const {
    reject(std::string(name) + " is " + value + ", but " + rule);
  }

  void read_ahead() {
    next_ = std::getc(input_);
    if (next_ == EOF && std::ferror(input_) != 0) throw Error("cannot read the input");
  }

  void advance() {
    last_line_ = next_line_;
    if (next_ == '\n') ++next_line_;
    read_ahead();
  }

  void expect(char separator) {
    if (next_ != separator) reject_next(describe(separator));
    advance();
  }

  bool at_token_end() const {
    return next_ == EOF || next_ == ' ' || next_ == '\n' || next_ == '\r' || next_ == '\t';
  }

  // Stops one character past `longest`, so that an endless token cannot exhaust memory.
  std::string token(std::string_view name, std::size_t longest) {
    if (at_token_end()) reject_next(name);
    std::string text;
    while (!at_token_end() && text.size() <= longest) {
      text += static_cast<char>(next_);
      advance();
    }
    return text;
  }

  std::FILE* input_;
  detail::Arguments arguments_;
  int next_ = EOF;
  std::int64_t next_line_ = 1;
  std::int64_t last_line_ = 1;
  detail::Bounds bounds_;
};

// The whole of a validator's main(): calls validate(Validator&) and returns the exit code.
template <class Validate>
int run_validator(int argc, const char* const* argv, Validate validate) {
  try {
    Validator validator(stdin, std::vector<std::string>(argv + 1, argv + argc));
    validate(validator);
    const std::string report = validator.finish();

    if (detail::SideFile file("JUDGE_KIT_BOUNDS", "w"); file) {
      file.write(report);
      file.flush();
    }
    return kExitValid;
  } catch (const InvalidInput& rejection) {
    std::fprintf(stderr, "%s\n", rejection.what());
    return kExitInvalid;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

// For a validator that takes no arguments. It ignores any.
template <class Validate>
int run_validator(Validate validate) {
  const char* const name = "validator";
  return run_validator(1, &name, validate);
}

}  // namespace kit
