#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// One of a kit validator's named bounds, and whether an input reached its ends.
struct Bound {
  std::string validator;
  std::string name;
  std::int64_t low = 0;
  std::int64_t high = 0;
  bool reached_low = false;
  bool reached_high = false;
};

// Reads what a validator wrote to $JUDGE_KIT_BOUNDS. Lines of any other shape are passed over.
std::vector<Bound> parse_bounds(std::string_view report, const std::string& validator);

}  // namespace judge
