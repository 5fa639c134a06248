#include "base/yaml.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

std::string Yaml::label() const {
  return key_.empty() ? "this" : key_;
}

void Yaml::fail(const Message& cause, const Message& fix) const {
  throw UserError(where_, cause, fix);
}

const std::vector<Yaml>& Yaml::entries() const {
  if (*this && !is_map()) {
    fail(msg("{} must hold keys with values", label()),
         msg("write one \"key: value\" a line, with a space after the colon"));
  }
  return children_;
}

const std::vector<Yaml>& Yaml::items() const {
  if (*this && !is_list())
    fail(msg("{} must be a list", label()), msg("start each item with \"- \""));
  return children_;
}

const Yaml& Yaml::operator[](std::string_view key) const {
  static const Yaml absent;
  for (const Yaml& entry : entries()) {
    if (entry.key_ == key) return entry;
  }
  return absent;
}

const Yaml& Yaml::required(std::string_view key, std::string_view example) const {
  const Yaml& value = (*this)[key];
  if (!value) {
    fail(msg("{} is missing", key), msg("add it, as in {}: {}", key, example));
  }
  return value;
}

const std::string& Yaml::text() const {
  if (!is_scalar()) {
    fail(msg("{} must be a single value", label()),
         msg("give one; put it in quotes if it has a colon, a # or brackets"));
  }
  return scalar_;
}

std::string Yaml::text_or(std::string_view fallback) const {
  return *this ? text() : std::string(fallback);
}

std::vector<std::string> Yaml::texts() const {
  if (is_scalar()) return {scalar_};
  std::vector<std::string> values;
  for (const Yaml& item : items()) values.push_back(item.text());
  return values;
}

std::vector<std::string> Yaml::words() const {
  return is_scalar() ? split_words(scalar_) : texts();
}

bool Yaml::boolean() const {
  const std::string value = to_lower(trim(text()));
  if (is_one_of(value, {"true", "yes", "on"})) return true;
  if (is_one_of(value, {"false", "no", "off"})) return false;
  fail(msg("{} \"{}\" is neither true nor false", label(), printable_line(scalar_)),
       msg("write true or false"));
}

double Yaml::number(double low, double high, std::string_view unit) const {
  const std::optional<double> value = parse_number(trim(text()));
  if (!value) {
    fail(msg("{} \"{}\" is not a number", label(), printable_line(scalar_)),
         contains(scalar_, ",") ? msg("leave out the comma, or write a point before the decimals")
                                : msg("give {} in digits alone, without a unit", unit));
  }
  if (*value < low || *value > high) {
    fail(msg("{} {} is out of range", label(), scalar_),
         msg("give {} from {} to {}", unit, low, high));
  }
  return *value;
}

std::int64_t Yaml::integer(std::int64_t low, std::int64_t high, std::string_view unit) const {
  const double value = number(static_cast<double>(low), static_cast<double>(high), unit);
  const auto whole = static_cast<std::int64_t>(value);
  if (static_cast<double>(whole) != value) {
    fail(msg("{} {} is not a whole number", label(), scalar_), msg("round it"));
  }
  return whole;
}

std::vector<UserError> Yaml::unknown_keys(const std::vector<std::string>& known) const {
  std::vector<UserError> errors;
  for (const Yaml& entry : entries()) {
    if (is_one_of(entry.key_, known)) continue;
    errors.emplace_back(entry.where_, msg("unknown key \"{}\"", printable_line(entry.key_)),
                        suggest(entry.key_, known));
  }
  return errors;
}

void Yaml::allow_only(const std::vector<std::string>& known) const {
  const std::vector<UserError> errors = unknown_keys(known);
  if (!errors.empty()) throw UserError(errors.front());
}

void Yaml::check_version(std::int64_t newest) const {
  const Yaml& version = (*this)["version"];
  if (version && version.integer(1, INT32_MAX) > newest) {
    version.fail(msg("format version {} is newer than this judge", version.text()),
                 msg("update judge; this one reads versions up to {}", newest));
  }
}

}  // namespace judge
