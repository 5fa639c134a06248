#include "engine/ctd/value.hpp"

#include <algorithm>
#include <cstdint>

namespace judge::ctd {
namespace {

constexpr std::size_t kDigitsInAWord = 18;
constexpr std::size_t kMostShown = 40;

std::size_t bits_of(const Integer& number) {
  return number == 0 ? 0 : boost::multiprecision::msb(abs(number)) + 1;
}

void require_room(std::size_t bits, std::size_t max_bits) {
  if (bits > max_bits)
    throw BadOperation("a number has more than " + std::to_string(max_bits) + " bits");
}

Integer power_of(const Integer& base, const Integer& exponent, std::size_t max_bits) {
  if (exponent < 0 || exponent > UINT64_MAX)
    throw BadOperation("an exponent must be from 0 to 2^64 - 1");
  if (abs(base) <= 1) return exponent == 0 || (base == -1 && exponent % 2 == 0) ? Integer(1) : base;
  const std::size_t count = exponent > max_bits ? max_bits + 1 : exponent.convert_to<std::size_t>();
  require_room((bits_of(base) - 1) * count, max_bits);
  return boost::multiprecision::pow(base, static_cast<unsigned>(count));
}

// By halves, so that a million digits take no quadratic time.
Integer parse_digits(std::string_view digits) {
  if (digits.size() <= kDigitsInAWord) {
    std::uint64_t word = 0;
    for (const char digit : digits) word = word * 10 + (digit - '0');
    return word;
  }
  const std::size_t low = digits.size() / 2;
  return parse_digits(digits.substr(0, digits.size() - low)) * power_of(10, low, SIZE_MAX - 1) +
         parse_digits(digits.substr(digits.size() - low));
}

Fraction as_fraction(const Value& value) {
  if (const auto* integer = std::get_if<Integer>(&value)) return {*integer};
  if (const auto* fraction = std::get_if<Fraction>(&value)) return *fraction;
  throw BadOperation("strings can only be compared");
}

Integer compute_integer(char operation, const Integer& left, const Integer& right,
                        std::size_t max_bits) {
  if ((operation == '/' || operation == '%') && right == 0) throw BadOperation("division by zero");
  switch (operation) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      require_room(bits_of(left) + bits_of(right), max_bits);
      return left * right;
    case '/':
      return left / right;
    case '%':
      return left % right;
    default:
      return power_of(left, right, max_bits);
  }
}

Fraction compute_fraction(char operation, const Fraction& left, Fraction right,
                          std::size_t max_bits) {
  const auto times = [&](const Integer& one, const Integer& other) {
    return compute_integer('*', one, other, max_bits);
  };
  if (operation == '%') throw BadOperation("% takes integers");
  if (operation == '/') {
    if (right.numerator == 0) throw BadOperation("division by zero");
    right = {right.numerator < 0 ? -right.denominator : right.denominator, abs(right.numerator)};
  }
  if (operation == '-') right.numerator = -right.numerator;
  const Integer numerator =
      operation == '+' || operation == '-'
          ? times(left.numerator, right.denominator) + times(right.numerator, left.denominator)
          : times(left.numerator, right.numerator);
  const Integer denominator = times(left.denominator, right.denominator);
  const Integer common = boost::multiprecision::gcd(abs(numerator), denominator);
  return {numerator / common, denominator / common};
}

}  // namespace

Integer parse_integer(std::string_view text) {
  return text.starts_with('-') ? -parse_digits(text.substr(1)) : parse_digits(text);
}

Fraction parse_float(std::string_view text, std::size_t max_bits) {
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  std::string_view written = text.substr(std::min(mark + 1, text.size()));
  if (written.starts_with('+')) written.remove_prefix(1);
  Integer exponent = parse_integer(written);
  std::string digits(text.substr(0, mark));
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= digits.size() - point;
  }
  const Integer number = parse_integer(digits);
  if (number == 0) return {0};
  const Integer scale = power_of(10, abs(exponent), max_bits);
  return exponent < 0 ? Fraction{number, scale} : Fraction{number * scale};
}

Value compute(char operation, const Value& left, const Value& right, std::size_t max_bits) {
  const auto* left_integer = std::get_if<Integer>(&left);
  const auto* right_integer = std::get_if<Integer>(&right);
  if (left_integer != nullptr && right_integer != nullptr)
    return compute_integer(operation, *left_integer, *right_integer, max_bits);
  const Fraction base = as_fraction(left);
  if (operation != '^') return compute_fraction(operation, base, as_fraction(right), max_bits);
  if (right_integer == nullptr) throw BadOperation("an exponent must be an integer");
  return Fraction{power_of(base.numerator, *right_integer, max_bits),
                  power_of(base.denominator, *right_integer, max_bits)};
}

int compare(const Value& left, const Value& right) {
  const auto* left_integer = std::get_if<Integer>(&left);
  const auto* right_integer = std::get_if<Integer>(&right);
  if (left_integer != nullptr && right_integer != nullptr)
    return left_integer->compare(*right_integer);
  const auto* left_text = std::get_if<std::string>(&left);
  const auto* right_text = std::get_if<std::string>(&right);
  if (left_text != nullptr) return right_text != nullptr ? left_text->compare(*right_text) : 1;
  if (right_text != nullptr) return -1;
  const Fraction one = as_fraction(left);
  const Fraction other = as_fraction(right);
  return (one.numerator * other.denominator).compare(other.numerator * one.denominator);
}

std::string describe(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) {
    std::string quoted = "\"";
    for (const char c : text->substr(0, kMostShown)) {
      quoted += c == '\n' ? "\\n" : c == '\r' ? "\\r" : c == '\t' ? "\\t" : std::string(1, c);
    }
    return quoted + (text->size() > kMostShown ? "...\"" : "\"");
  }
  const auto [numerator, denominator] = as_fraction(value);
  const Integer whole = abs(numerator) / denominator;
  if (bits_of(whole) > 4 * kMostShown)
    return "a number of " + std::to_string(bits_of(whole)) + " bits";
  std::string text = (numerator < 0 ? "-" : "") + whole.str();
  Integer rest = abs(numerator) % denominator;
  if (rest != 0) text += '.';
  for (; rest != 0 && text.size() < kMostShown; rest %= denominator)
    text += ((rest *= 10) / denominator).str();
  return text;
}

}  // namespace judge::ctd
