#include "base/time.hpp"

#include <fmt/format.h>

#include <fmt/compile.h>

#include <ctime>

#include "base/text.hpp"

namespace judge {
namespace {

using namespace std::chrono;

// Reads from the front of a text, and remembers whether all was as asked.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : rest_(trim(text)) {}

  bool at_end() const { return rest_.empty(); }
  bool is_valid() const { return is_valid_; }

  bool skip(std::string_view one_of) {
    if (rest_.empty() || one_of.find(rest_.front()) == std::string_view::npos) return false;
    rest_.remove_prefix(1);
    return true;
  }
  void expect(std::string_view one_of) { is_valid_ &= skip(one_of); }

  std::string_view take_while(bool (*fits)(char), std::size_t max = SIZE_MAX) {
    std::size_t count = 0;
    while (count < std::min(max, rest_.size()) && fits(rest_[count])) ++count;
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  int number(int low, int high) {
    const std::string_view digits = take_while(is_digit, std::to_string(high).size());
    const std::int64_t value = parse_integer(digits).value_or(-1);
    is_valid_ &= value >= low && value <= high;
    return static_cast<int>(value);
  }

  // ":30" or ":30.250", if that is what follows.
  Span optional_seconds() {
    if (!skip(":")) return {};
    const seconds whole(number(0, 59));
    if (!skip(".")) return whole;
    const std::string thousandths = (std::string(take_while(is_digit)) + "000").substr(0, 3);
    return whole + Span(parse_integer(thousandths).value_or(0));
  }

 private:
  std::string_view rest_;
  bool is_valid_ = true;
};

std::optional<Span> unit_named(const std::string& word) {
  if (is_one_of(word, {"d", "day", "days"})) return days(1);
  if (is_one_of(word, {"h", "hr", "hrs", "hour", "hours"})) return hours(1);
  if (is_one_of(word, {"m", "min", "mins", "minute", "minutes"})) return minutes(1);
  if (is_one_of(word, {"s", "sec", "second", "seconds"})) return seconds(1);
  return std::nullopt;
}

}  // namespace

Instant current_time() {
  return floor<Span>(system_clock::now());
}

std::string format_instant(Instant time) {
  const sys_days midnight = floor<days>(time);
  const year_month_day date(midnight);
  return fmt::format("{:04}-{:02}-{:02}T{:0>12}+00:00", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     format_span(time - midnight));
}

std::string format_span(Span span) {
  return fmt::format("{}.{:03}", format_clock(span), abs(span).count() % 1000);
}

std::string format_clock(Span span) {
  const std::int64_t total = abs(span).count() / 1000;
  return fmt::format(FMT_COMPILE("{}{}:{:02}:{:02}"), span < Span() ? "-" : "", total / 3600,
                     total / 60 % 60, total % 60);
}

std::optional<Instant> parse_instant(std::string_view text) {
  Cursor cursor(text);
  const int its_year = cursor.number(1970, 2999);
  cursor.expect("-");
  const int its_month = cursor.number(1, 12);
  cursor.expect("-");
  const int its_day = cursor.number(1, 31);
  cursor.expect("Tt ");
  cursor.take_while(is_space);
  const int hour = cursor.number(0, 23);
  cursor.expect(":");
  const int minute = cursor.number(0, 59);
  const Span rest = cursor.optional_seconds();
  const year_month_day date = year(its_year) / its_month / its_day;
  cursor.take_while(is_space);
  if (!cursor.is_valid() || !date.ok()) return std::nullopt;

  if (cursor.at_end()) {
    std::tm local{.tm_min = minute,
                  .tm_hour = hour,
                  .tm_mday = its_day,
                  .tm_mon = its_month - 1,
                  .tm_year = its_year - 1900,
                  .tm_isdst = -1};
    return Instant(seconds(std::mktime(&local))) + rest;
  }
  minutes offset{};
  if (!cursor.skip("Zz")) {
    const bool is_west = cursor.skip("-");
    if (!is_west) cursor.expect("+");
    offset = hours(cursor.number(0, 19));
    if (cursor.skip(":") || !cursor.at_end()) offset += minutes(cursor.number(0, 59));
    if (is_west) offset = -offset;
  }
  if (!cursor.is_valid() || !cursor.at_end()) return std::nullopt;
  return sys_days(date) + hours(hour) + minutes(minute) + rest - offset;
}

std::optional<Span> parse_span(std::string_view text) {
  constexpr int kLargest = 99'999;
  Cursor cursor(text);
  Span total{};
  if (contains(text, ":")) {
    total = hours(cursor.number(0, kLargest));
    cursor.expect(":");
    total += minutes(cursor.number(0, 59));
    total += cursor.optional_seconds();
  } else {
    do {
      const int count = cursor.number(0, kLargest);
      cursor.take_while(is_space);
      const std::optional<Span> unit = unit_named(to_lower(cursor.take_while(is_letter)));
      if (!unit) return std::nullopt;
      total += count * *unit;
      cursor.take_while(is_space);
    } while (!cursor.at_end());
  }
  return cursor.is_valid() && cursor.at_end() ? std::optional(total) : std::nullopt;
}

}  // namespace judge
