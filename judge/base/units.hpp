#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace judge {

using Duration = std::chrono::microseconds;
using Clock = std::chrono::steady_clock;

inline Duration from_seconds(double seconds) {
  return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}
inline double to_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}
inline double to_milliseconds(Duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}
inline Duration scaled(Duration duration, double factor) {
  return from_seconds(to_seconds(duration) * factor);
}
inline Duration elapsed_since(Clock::time_point start) {
  return std::chrono::duration_cast<Duration>(Clock::now() - start);
}

// "0.9 ms", "412 ms", "2.5 s".
std::string format_duration(Duration duration);
// "76 bytes", "1.4 MiB", "128 MiB".
std::string format_bytes(std::uint64_t bytes);

}  // namespace judge
