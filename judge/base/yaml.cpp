#include "base/yaml.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

struct NumberAdvice {
  std::string_view digits_alone, range;
};

// In the order of Yaml::Unit.
constexpr NumberAdvice kNumberAdvice[] = {
    {message_id("give a number in digits alone, without a unit"),
     message_id("give a number from {} to {}")},
    {message_id("give a whole number in digits alone, without a unit"),
     message_id("give a whole number from {} to {}")},
    {message_id("give seconds in digits alone, without a unit"),
     message_id("give seconds from {} to {}")},
    {message_id("give minutes in digits alone, without a unit"),
     message_id("give minutes from {} to {}")},
    {message_id("give KiB in digits alone, without a unit"), message_id("give KiB from {} to {}")},
    {message_id("give MiB in digits alone, without a unit"), message_id("give MiB from {} to {}")},
    {message_id("give whole MiB in digits alone, without a unit"),
     message_id("give whole MiB from {} to {}")},
};
static_assert(std::size(kNumberAdvice) == static_cast<std::size_t>(Yaml::Unit::whole_mib) + 1);

}  // namespace

std::string Yaml::where() const {
  if (!file_) return {};
  return line_ == 0 ? file_->name : file_->name + ':' + std::to_string(line_);
}

const std::vector<Yaml>& Yaml::children() const {
  static const std::vector<Yaml> none;
  return children_ ? *children_ : none;
}

void Yaml::fail(const Message& cause, const Message& fix) const {
  throw UserError(where(), cause, fix);
}

const std::vector<Yaml>& Yaml::entries() const {
  if (*this && !is_map()) {
    fail(key_.empty() ? msg("this must hold keys with values")
                      : msg("{} must hold keys with values", key_),
         msg("write one \"key: value\" a line, with a space after the colon"));
  }
  return children();
}

const std::vector<Yaml>& Yaml::items() const {
  if (*this && !is_list()) {
    fail(key_.empty() ? msg("this must be a list") : msg("{} must be a list", key_),
         msg("start each item with \"- \""));
  }
  return children();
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
    fail(key_.empty() ? msg("this must be a single value") : msg("{} must be a single value", key_),
         msg("give one; put it in quotes if it has a colon, a #, brackets or braces"));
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
  fail(key_.empty() ? msg("this \"{}\" is neither true nor false", printable_line(scalar_))
                    : msg("{} \"{}\" is neither true nor false", key_, printable_line(scalar_)),
       msg("write true or false"));
}

double Yaml::number(double low, double high, Unit unit) const {
  const NumberAdvice& advice = kNumberAdvice[static_cast<std::size_t>(unit)];
  const std::optional<double> value = parse_number(trim(text()));
  if (!value) {
    fail(key_.empty() ? msg("this \"{}\" is not a number", printable_line(scalar_))
                      : msg("{} \"{}\" is not a number", key_, printable_line(scalar_)),
         contains(scalar_, ",") ? msg("leave out the comma, or write a point before the decimals")
                                : Message(advice.digits_alone, {}));
  }
  if (*value < low || *value > high) {
    fail(key_.empty() ? msg("this {} is out of range", scalar_)
                      : msg("{} {} is out of range", key_, scalar_),
         make_message(advice.range, {MessageValue(low), MessageValue(high)}));
  }
  return *value;
}

std::int64_t Yaml::integer(std::int64_t low, std::int64_t high, Unit unit) const {
  const double value = number(static_cast<double>(low), static_cast<double>(high), unit);
  const auto whole = static_cast<std::int64_t>(value);
  if (static_cast<double>(whole) != value) {
    fail(key_.empty() ? msg("this {} is not a whole number", scalar_)
                      : msg("{} {} is not a whole number", key_, scalar_),
         msg("round it"));
  }
  return whole;
}

std::vector<UserError> Yaml::unknown_keys(const std::vector<std::string>& known) const {
  std::vector<UserError> errors;
  for (const Yaml& entry : entries()) {
    if (!is_one_of(entry.key_, known)) errors.push_back(entry.as_unknown_key(known));
  }
  return errors;
}

UserError Yaml::as_unknown_key(const std::vector<std::string>& known) const {
  return {where(), msg("unknown key \"{}\"", printable_line(key_)), suggest(key_, known)};
}

void Yaml::allow_only(const std::vector<std::string>& known) const {
  const std::vector<UserError> errors = unknown_keys(known);
  if (!errors.empty()) throw UserError(errors.front());
}

const Yaml* Yaml::first_beyond_ascii() const {
  if (!is_ascii(key_) || !is_ascii(scalar_)) return this;
  for (const Yaml& child : children()) {
    if (const Yaml* found = child.first_beyond_ascii()) return found;
  }
  return nullptr;
}

std::optional<UserError> Yaml::encoding_warning() const {
  const Yaml* value = file_ && !file_->assumed_encoding.empty() ? first_beyond_ascii() : nullptr;
  if (value == nullptr) return std::nullopt;
  return judge::encoding_warning(value->where(), file_->assumed_encoding);
}

void Yaml::check_version(std::int64_t newest) const {
  const Yaml& version = (*this)["version"];
  if (version && version.integer(1, INT32_MAX) > newest) {
    version.fail(msg("format version {} is newer than this judge", version.text()),
                 msg("update judge; this one reads versions up to {}", newest));
  }
}

}  // namespace judge
