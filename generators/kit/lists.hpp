// Lists whose values depend on each other. They stand apart from Random, whose every user would
// otherwise wait for these headers to compile.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "error.hpp"
#include "numbers.hpp"
#include "random.hpp"

namespace kit {

// `count` different values of low..high, in random order. The simplest are low, low + 1 and so on.
template <std::integral Low, std::integral High>
auto distinct(Random& random, std::size_t count, Low low, High high) {
  const auto [first, last] = detail::widened(low, high);
  const std::uint64_t span = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
  if (count > 0 && (first > last || count - 1 > span)) {
    throw Error("there are no " + std::to_string(count) + " distinct values between " +
                std::to_string(first) + " and " + std::to_string(last));
  }
  // A shuffle of the whole range, of which only the changed places are kept.
  std::map<std::uint64_t, std::uint64_t> moved;
  const auto take = [&](std::uint64_t place) {
    const auto node = moved.extract(place);
    return node.empty() ? place : node.mapped();
  };
  std::vector<detail::Wider<Low, High>> values(count);
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t other = i + random.draw(span - i);
    values[i] =
        static_cast<detail::Wider<Low, High>>(static_cast<std::uint64_t>(first) + take(other));
    if (other != i) moved[other] = take(i);
  }
  return values;
}

// `count` numbers that add up to `sum`, each at least `least`. Every such list is equally likely.
inline std::vector<std::int64_t> partition(Random& random, std::size_t count, std::int64_t sum,
                                           std::int64_t least = 1) {
  const auto parts = static_cast<std::int64_t>(count);
  const std::int64_t spare = sum - parts * least;
  if (count == 0 || spare < 0) {
    throw Error(std::to_string(sum) + " is no sum of " + std::to_string(count) +
                " numbers of at least " + std::to_string(least));
  }
  const std::int64_t places = spare + parts - 1;
  std::vector<std::int64_t> values = distinct(random, count - 1, 0, places - 1);
  std::sort(values.begin(), values.end());
  values.push_back(places);
  for (std::size_t i = count; i-- > 0;) values[i] += least - (i > 0 ? values[i - 1] + 1 : 0);
  return values;
}

}  // namespace kit
