#pragma once

#include <bit>
#include <cstdint>

namespace judge::derive {

using Int = std::int64_t;

// The finaliser of SplitMix64. Every draw is a hash of its place, so a change to one rule leaves
// the other values as they were.
inline std::uint64_t mix(std::uint64_t key, std::uint64_t value) {
  std::uint64_t bits = key + (value + 1) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// Both ends count.
struct Range {
  Int low = 0, high = 0;

  // Never 0: the widest range loses its last value.
  std::uint64_t size() const {
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    return span == UINT64_MAX ? span : span + 1;
  }
  // It wraps around.
  Int at(std::uint64_t index) const { return static_cast<Int>(low + index % size()); }
  Int clamp(Int value) const { return value < low ? low : value > high ? high : value; }
  bool operator==(const Range&) const = default;
};

// It stops at the ends of Int.
inline Int plus(Int a, Int b) {
  Int sum = 0;
  return __builtin_add_overflow(a, b, &sum) ? (b > 0 ? INT64_MAX : INT64_MIN) : sum;
}

// Where a random order of `size` things puts the one at `index`: a Feistel network, applied until
// the result is in range.
inline std::uint64_t permuted(std::uint64_t index, std::uint64_t size, std::uint64_t key) {
  const int half = (static_cast<int>(std::bit_width(size - 1)) + 1) / 2;
  const std::uint64_t mask = (std::uint64_t{1} << half) - 1;
  index %= size;
  do {
    for (int round = 0; round < 4; ++round) {
      const std::uint64_t right = index & mask;
      index = right << half | ((index >> half) ^ (mix(key + round, right) & mask));
    }
  } while (index >= size);
  return index;
}

}  // namespace judge::derive
