#include "base/units.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

#include "base/files.hpp"

namespace judge {
namespace {

// Several times as fast as fmt 9 with a precision, which shows in a page of submissions.
std::string decimal(double value, std::chars_format format = std::chars_format::general,
                    int precision = 6) {
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), value, format, precision).ptr};
}

}  // namespace

std::string format_duration(Duration duration) {
  const double milliseconds = to_milliseconds(duration);
  if (milliseconds < 10) return decimal(milliseconds, std::chars_format::fixed, 1) + " ms";
  if (milliseconds < 999.5) return decimal(milliseconds, std::chars_format::fixed, 0) + " ms";
  return decimal(std::round(milliseconds / 10) / 100) + " s";
}

std::string format_bytes(std::uint64_t bytes) {
  if (bytes < kKiB) return bytes == 1 ? "1 byte" : fmt::format("{} bytes", bytes);
  if (bytes < kMiB) return fmt::format("{} KiB", bytes / kKiB);
  return decimal(std::round(10.0 * static_cast<double>(bytes) / kMiB) / 10) + " MiB";
}

}  // namespace judge
