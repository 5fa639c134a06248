// A script's values. Floats are exact fractions, so no bound is missed by rounding.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

namespace judge::ctd {

// Without expression templates, which are slow to compile.
using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

// Not always in its lowest terms.
struct Fraction {
  Integer numerator;
  Integer denominator = 1;  // positive
};

using Value = std::variant<Integer, Fraction, std::string>;

// An operation that its operands do not allow. The interpreter adds the script's line.
class BadOperation : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Decimal digits, perhaps after a minus.
Integer parse_integer(std::string_view text);
// Those, perhaps with a point and an exponent. Throws BadOperation past `max_bits`.
Fraction parse_float(std::string_view text, std::size_t max_bits);

// `operation` is one of + - * / % ^. Throws BadOperation.
Value compute(char operation, const Value& left, const Value& right, std::size_t max_bits);

// Below, at or above zero. Every number is less than every string.
int compare(const Value& left, const Value& right);

struct ValueLess {
  bool operator()(const Value& left, const Value& right) const { return compare(left, right) < 0; }
};

// For a message, so it may be cut or rounded.
std::string describe(const Value& value);

}  // namespace judge::ctd
