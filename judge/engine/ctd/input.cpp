#include "engine/ctd/input.hpp"

#include <algorithm>
#include <boost/regex.hpp>
#include <map>

#include "engine/ctd/value.hpp"

namespace judge::ctd {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kBlanks = " \t\r\v\f";
constexpr std::size_t kMaxPatternsKept = 1000;

}  // namespace

// Not std::regex, which recurses for each letter, nor regcomp(), which takes no {1,100000}.
struct Input::Patterns {
  std::map<std::string, boost::regex> compiled;
};

Input::Input(std::string_view text, bool whitespace_ok)
    : text_(text),
      rest_(text),
      whitespace_ok_(whitespace_ok),
      patterns_(std::make_unique<Patterns>()) {
  skip_blanks();
}

Input::~Input() = default;

bool Input::next_is_one_of(std::string_view letters) const {
  return !at_end() && letters.find(rest_.front()) != std::string_view::npos;
}

std::string Input::place() const {
  const std::string_view before = text_.substr(0, start_);
  return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ": column " +
         std::to_string(start_ - (before.rfind('\n') + 1) + 1);
}

void Input::fail_for_want_of(const std::string& wanted) const {
  const std::string_view found = text_.substr(start_, 20);
  throw Invalid("expected " + wanted + ", found " +
                (found.empty() ? "the end of the input"
                               : describe(std::string(found.substr(
                                     0, std::max<std::size_t>(1, found.find('\n')))))));
}

bool Input::skip_one_of(std::string_view letters) {
  if (!next_is_one_of(letters)) return false;
  rest_.remove_prefix(1);
  return true;
}

std::size_t Input::skip_all_of(std::string_view letters) {
  const std::size_t count = std::min(rest_.find_first_not_of(letters), rest_.size());
  rest_.remove_prefix(count);
  return count;
}

void Input::skip_blanks() {
  if (whitespace_ok_) skip_all_of(kBlanks);
}

void Input::take_space() {
  begin();
  if (!skip_one_of(whitespace_ok_ ? kBlanks : " ")) fail_for_want_of("a space");
  skip_blanks();
}

void Input::take_newline() {
  skip_blanks();
  begin();
  if (!skip_one_of("\n")) fail_for_want_of("a line end");
  skip_blanks();
}

void Input::take_end() {
  begin();
  if (!at_end()) fail_for_want_of("the end of the input");
}

void Input::take_string(const std::string& wanted) {
  begin();
  if (!rest_.starts_with(wanted)) fail_for_want_of(describe(wanted));
  rest_.remove_prefix(wanted.size());
}

std::size_t Input::take_digits(const char* wanted) {
  const bool starts_with_zero = rest_.starts_with('0');
  const std::size_t count = skip_all_of(kDigits);
  if (count == 0) fail_for_want_of(wanted);
  if (starts_with_zero && count > 1)
    fail_for_want_of(std::string(wanted) + " without a leading zero");
  return count;
}

std::string_view Input::take_integer() {
  begin();
  skip_one_of("-");
  take_digits("an integer");
  if (taken() == "-0") fail_for_want_of("an integer");
  return taken();
}

Input::Float Input::take_float(FloatForm form) {
  begin();
  skip_one_of("-");
  const bool starts_with_zero = rest_.starts_with('0');
  const std::size_t whole_digits = take_digits("a number");
  Float number;
  if (skip_one_of(".") && (number.decimals = skip_all_of(kDigits)) == 0)
    fail_for_want_of("digits after the point");
  if (form != FloatForm::fixed && skip_one_of("eE")) {
    skip_one_of("+-");
    take_digits("an exponent");
    number.is_normalized = !starts_with_zero && whole_digits == 1 && number.decimals > 0;
  } else if (form == FloatForm::scientific) {
    fail_for_want_of("a number with an exponent");
  }
  number.text = taken();
  return number;
}

std::string_view Input::take_match(const std::string& pattern) {
  begin();
  std::map<std::string, boost::regex>& compiled = patterns_->compiled;
  if (compiled.size() > kMaxPatternsKept) compiled.clear();
  boost::cmatch match;
  bool is_found = false;
  try {
    const boost::regex& regex =
        compiled.try_emplace(pattern, pattern, boost::regex::extended & ~boost::regex::collate)
            .first->second;
    is_found = boost::regex_search(rest_.data(), rest_.data() + rest_.size(), match, regex,
                                   boost::match_continuous | boost::match_single_line);
  } catch (const std::runtime_error&) {
    throw BadOperation("the expression " + describe(pattern) +
                       (compiled.contains(pattern)
                            ? " is too costly to match; read the parts in a loop instead"
                            : " is malformed"));
  }
  if (!is_found) fail_for_want_of("a match of " + describe(pattern));
  rest_.remove_prefix(match.length());
  return taken();
}

}  // namespace judge::ctd
