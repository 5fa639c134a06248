// Random choices that are the same with every compiler and standard library.
//
// All of them come from draw(), and a smaller draw means a simpler choice, so a case shrinks by
// replaying it with smaller draws. Every stored test depends on the number and order of the draws
// made here: add functions freely, but do not change what an existing one draws.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "error.hpp"
#include "numbers.hpp"

namespace kit {

using Draws = std::vector<std::uint64_t>;

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  // A copy would repeat the original's choices and escape its record.
  Random(const Random&) = delete;
  Random& operator=(const Random&) = delete;

  // Takes later draws from the list: one beyond its bound is clamped, and past the end all are 0.
  void replay(Draws draws) {
    replayed_ = std::move(draws);
    next_replayed_ = 0;
  }

  void start_recording() { recording_ = true; }
  const Draws& recorded() const { return recorded_; }

  // Uniform in 0..max, both included.
  std::uint64_t draw(std::uint64_t max) {
    const std::uint64_t value = replayed_ ? replay_draw(*replayed_, max) : fresh_draw(max);
    if (recording_) recorded_.push_back(value);
    return value;
  }

  // Uniform in low..high, both included. The nearer to zero, the simpler.
  template <std::integral Int>
  Int between(Int low, Int high) {
    if (low > high) {
      throw Error("between(" + std::to_string(low) + ", " + std::to_string(high) + ") is empty");
    }
    // Unsigned arithmetic wraps, so even the widest range cannot overflow.
    const auto first = static_cast<std::uint64_t>(low);
    const auto last = static_cast<std::uint64_t>(high);
    const std::uint64_t rank = draw(last - first);
    const std::uint64_t value = low >= 0    ? first + rank
                                : high <= 0 ? last - rank
                                            : outward_from_zero(rank, -first, last);
    return static_cast<Int>(value);
  }

  template <detail::Deduced..., std::integral Low, std::integral High>
  requires(!std::same_as<Low, High>) auto between(Low low, High high) {
    const auto [first, last] = detail::widened(low, high);
    return between(first, last);
  }

  // Uniform among the numbers in low..high that have this many decimals.
  Decimal real(double low, double high, int decimals) {
    return {
        between(detail::to_decimal(low, decimals).units, detail::to_decimal(high, decimals).units),
        decimals};
  }

  // `count` draws from low..high.
  template <std::integral Low, std::integral High>
  auto array(std::size_t count, Low low, High high) {
    std::vector<detail::Wider<Low, High>> values(count);
    for (auto& value : values) value = between(low, high);
    return values;
  }

  // A letter that stands twice in the alphabet is twice as likely.
  std::string string(std::size_t length, std::string_view alphabet) {
    std::string text(length, ' ');
    for (char& letter : text) letter = pick(alphabet);
    return text;
  }

  // Of the `count` numbers from `first` on. Ascending is the simplest.
  std::vector<int> permutation(std::size_t count, int first = 1) {
    std::vector<int> values(count);
    for (int& value : values) value = first++;
    shuffle(values);
    return values;
  }

  // A position, each as likely as its weight.
  std::size_t weighted(const std::vector<std::uint32_t>& weights) {
    std::size_t total = 0;
    for (const std::uint32_t weight : weights) total += weight;
    std::size_t position = 0;
    for (std::size_t rest = index(total); rest >= weights[position];) rest -= weights[position++];
    return position;
  }

  // True in `times` cases of `out_of`. False is simpler.
  bool chance(int times, int out_of) {
    if (out_of <= 0 || times < 0 || times > out_of) {
      throw Error("chance(" + std::to_string(times) + ", " + std::to_string(out_of) +
                  ") is not a probability");
    }
    return between(0, out_of - 1) >= out_of - times;
  }

  // A position among `size` items. Earlier is simpler.
  std::size_t index(std::size_t size) {
    if (size == 0) throw Error("cannot choose from nothing");
    return static_cast<std::size_t>(draw(size - 1));
  }

  template <class Items>
  typename Items::value_type pick(const Items& items) {
    return items[index(items.size())];
  }

  // Like pick(), and removes the item. The others keep their order.
  template <class Items>
  typename Items::value_type take(Items& items) {
    const auto chosen = items.begin() + static_cast<std::ptrdiff_t>(index(items.size()));
    typename Items::value_type item = std::move(*chosen);
    items.erase(chosen);
    return item;
  }

  // The order given is the simplest.
  template <class Items>
  void shuffle(Items& items) {
    using std::swap;
    const std::size_t size = std::size(items);
    for (std::size_t i = 0; i + 1 < size; ++i) {
      const std::size_t other = i + index(size - i);
      if (other != i) swap(items[i], items[other]);
    }
  }

 private:
  // SplitMix64, by Steele, Lea and Flood: unlike most engines, it needs no well-mixed seed.
  std::uint64_t next_word() {
    std::uint64_t word = state_ += 0x9e3779b97f4a7c15;
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
    return word ^ (word >> 31);
  }

  std::uint64_t fresh_draw(std::uint64_t max) {
    if (max == UINT64_MAX) return next_word();
    const std::uint64_t count = max + 1;
    // Without its lowest (2^64 mod count) words, the engine gives every remainder equally often.
    const std::uint64_t surplus = -count % count;
    std::uint64_t word = next_word();
    while (word < surplus) word = next_word();
    return word % count;
  }

  std::uint64_t replay_draw(const Draws& draws, std::uint64_t max) {
    if (next_replayed_ == draws.size()) return 0;
    const std::uint64_t value = draws[next_replayed_++];
    return value < max ? value : max;
  }

  // Counts 0, 1, -1, 2, -2 and so on, then along the side that has values left.
  static std::uint64_t outward_from_zero(std::uint64_t rank, std::uint64_t negatives,
                                         std::uint64_t positives) {
    const std::uint64_t pairs = negatives < positives ? negatives : positives;
    if (rank <= 2 * pairs) return rank % 2 == 1 ? rank / 2 + 1 : -(rank / 2);
    return positives > negatives ? rank - pairs : -(rank - pairs);
  }

  std::uint64_t state_;
  std::optional<Draws> replayed_;
  std::size_t next_replayed_ = 0;
  bool recording_ = false;
  Draws recorded_;
};

}  // namespace kit
