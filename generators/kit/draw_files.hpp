// Draws in files, one decimal a line, for judge to record a case and replay a smaller one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "error.hpp"
#include "random.hpp"
#include "side_file.hpp"
#include "text.hpp"

namespace kit::detail {

inline constexpr const char* kRecordVariable = "JUDGE_KIT_RECORD";
inline constexpr const char* kReplayVariable = "JUDGE_KIT_REPLAY";

inline Draws parse_draws(std::string_view text) {
  Draws draws;
  while (!text.empty()) {
    const std::size_t end = text.find('\n');
    const std::string_view line = text.substr(0, end);
    if (!is_plain_integer(line) || line.starts_with('-')) {
      throw Error(std::string(kReplayVariable) + ": line " + std::to_string(draws.size() + 1) +
                  " is " + quote(line) + ", but must be a non-negative integer");
    }
    // A number too large to store is beyond every bound, and is clamped like any other.
    draws.push_back(parse_integer<std::uint64_t>(line).value_or(UINT64_MAX));
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
  }
  return draws;
}

inline void replay_if_asked(Random& random) {
  SideFile file(kReplayVariable, "r");
  if (file) random.replay(parse_draws(file.read_all()));
}

inline void write_draws(const Draws& draws, SideFile& file) {
  for (const std::uint64_t draw : draws) file.write(std::to_string(draw) + '\n');
  file.flush();
}

}  // namespace kit::detail
