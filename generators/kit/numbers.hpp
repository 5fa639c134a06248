// Integers of mixed types, and real numbers that are the same on every machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

#include "error.hpp"

namespace kit {

// The number `units` / 10^`decimals`. It is printed with exactly that many decimals.
struct Decimal {
  std::int64_t units = 0;
  int decimals = 0;

  double value() const;
  std::string text() const {
    std::string digits = std::to_string(units);
    if (decimals == 0) return digits;
    const std::size_t sign = units < 0 ? 1 : 0;
    const auto after_point = static_cast<std::size_t>(decimals);
    while (digits.size() - sign <= after_point) digits.insert(sign, 1, '0');
    return digits.insert(digits.size() - after_point, 1, '.');
  }
};

namespace detail {

inline double power_of_ten(int decimals) {
  if (decimals < 0 || decimals > 15) throw Error("a real number has 0 to 15 decimals");
  double power = 1;
  for (int i = 0; i < decimals; ++i) power *= 10;
  return power;
}

// The nearest, since a double is seldom exactly the bound that was written.
inline Decimal to_decimal(double value, int decimals) {
  const double units = value * power_of_ten(decimals);
  if (!(units > -9e18 && units < 9e18)) throw Error("a real bound has more than 18 digits");
  const auto whole = static_cast<std::int64_t>(units);
  const double rest = units - static_cast<double>(whole);
  return {whole + (rest >= 0.5 ? 1 : 0) - (rest <= -0.5 ? 1 : 0), decimals};
}

// The type for a range whose ends differ in type.
template <class Low, class High>
using Wider = std::conditional_t<std::is_signed_v<Low> == std::is_signed_v<High>,
                                 std::common_type_t<Low, High>, std::int64_t>;

template <class Low, class High>
std::pair<Wider<Low, High>, Wider<Low, High>> widened(Low low, High high) {
  using Int = Wider<Low, High>;
  if (!std::in_range<Int>(+low) || !std::in_range<Int>(+high)) {
    throw Error("a bound does not fit a signed 64-bit integer");
  }
  return {static_cast<Int>(low), static_cast<Int>(high)};
}

// A template that starts with a pack of these drops out of a call that names its type, such as
// between<int>(0, size). That call then has the type that it names.
enum class Deduced : bool {};

}  // namespace detail

inline double Decimal::value() const {
  return static_cast<double>(units) / detail::power_of_ten(decimals);
}

}  // namespace kit
