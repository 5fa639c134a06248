#include "engine/problem/contest_times.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

std::string key_and_value(const Yaml& value) {
  return fmt::format("{} \"{}\"", value.key(), printable_line(value.text()));
}

// Each of these has a short name, and the one that the Contest API gives it.
const Yaml& either(const Yaml& root, std::string_view key, std::string_view other) {
  if (root[key] && root[other]) {
    root[other].fail(msg("{} and {} are the same setting", key, other), msg("keep one"));
  }
  return root[other] ? root[other] : root[key];
}

Span span_of(const Yaml& value) {
  const std::vector<std::string> parts = split(value.text(), ':');
  if (parts.size() == 2 && parse_integer(parts[0]).value_or(0) > 24)
    value.fail(msg("{} could be hours or minutes", key_and_value(value)),
               msg("give the unit, as in 90m or 48h"));
  if (const auto span =
          is_one_of(to_lower(value.text()), {"0", "none"}) ? Span() : parse_span(value.text()))
    return *span;
  value.fail(msg("{} is not a length of time", key_and_value(value)),
             msg("write it as 5:00:00, 90m or 2h 30m"));
}

}  // namespace

ContestTimes read_contest_times(const Yaml& root) {
  ContestTimes times;
  const Yaml& start = either(root, "start", "start_time");
  const Yaml& length = either(root, "length", "duration");
  if (!start) root.required("start", "2027-03-01 10:00 +09:00");
  if (!length) root.required("length", "5:00:00");
  const std::optional<Instant> time = parse_instant(start.text());
  if (!time)
    start.fail(msg("{} is not a date and a time", key_and_value(start)),
               msg("write it as 2027-03-01 10:00 +09:00"));
  times.start = *time;
  times.length = span_of(length);
  if (times.length == Span())
    length.fail(msg("the contest has no length"), msg("give one, such as 5:00:00"));
  if (const Yaml& freeze = either(root, "freeze", "scoreboard_freeze_duration")) {
    times.freeze = span_of(freeze);
    if (times.freeze > times.length) {
      freeze.fail(msg("the freeze is longer than the contest"),
                  msg("give how long before the end the scoreboard freezes, such as 1:00:00"));
    }
  }
  if (const Yaml& penalty = either(root, "penalty", "penalty_time")) {
    const std::optional<Span> span = parse_span(penalty.text());
    times.penalty = span ? std::chrono::floor<std::chrono::minutes>(*span)
                         : std::chrono::minutes(penalty.integer(0, 10'000, Yaml::Unit::minutes));
  }
  return times;
}

}  // namespace judge
