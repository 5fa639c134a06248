// Times and lengths of time, as the Contest API writes them and as people do.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

using Span = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Span>;

Instant current_time();

// "2026-03-01T10:00:00.000+00:00"
std::string format_instant(Instant time);
// "1:02:03.000"
std::string format_span(Span span);
// "1:02:03"
std::string format_clock(Span span);

// ISO 8601, with a T or a space. Seconds are optional. Without a zone, it is this machine's.
std::optional<Instant> parse_instant(std::string_view text);
// "5:00:00", "5:00" (hours and minutes), "90m", "2h 30min", "7 days".
std::optional<Span> parse_span(std::string_view text);

}  // namespace judge
