#include "base/units.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge {

std::string format_duration(Duration duration) {
  const double milliseconds = to_milliseconds(duration);
  if (milliseconds < 10) return fmt::format("{:.1f} ms", milliseconds);
  if (milliseconds < 999.5) return fmt::format("{:.0f} ms", milliseconds);
  return fmt::format("{:g} s", std::round(milliseconds / 10) / 100);
}

std::string format_bytes(std::uint64_t bytes) {
  if (bytes < kKiB) return count_of(bytes, "byte");
  if (bytes < kMiB) return fmt::format("{} KiB", bytes / kKiB);
  return fmt::format("{:g} MiB", std::round(10.0 * static_cast<double>(bytes) / kMiB) / 10);
}

}  // namespace judge
