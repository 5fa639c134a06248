#include "cli/arguments.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

template <class Number>
Message how_to_give(Quantity quantity, Number low, Number high) {
  switch (quantity) {
    case Quantity::seconds:
      return msg("give seconds, from {} to {}, in digits alone", low, high);
    case Quantity::mib:
      return msg("give whole MiB, from {} to {}, in digits alone", low, high);
    case Quantity::port:
      return msg("give a port, from {} to {}, in digits alone", low, high);
    case Quantity::tolerance:
      return msg("give an error such as 1e-6, from {} to {}, in digits alone", low, high);
    case Quantity::whole_number:
      break;
  }
  return msg("give a whole number, from {} to {}, in digits alone", low, high);
}

template <class Number>
Number within(std::optional<Number> number, Number low, Number high, const std::string& name,
              const std::string& typed, Quantity quantity) {
  if (number && *number >= low && *number <= high) return *number;
  throw UserError("", msg("{} cannot be \"{}\"", name, typed), how_to_give(quantity, low, high));
}

}  // namespace

void Arguments::set(const std::string& name, std::vector<std::string> values) {
  values_[name] = std::move(values);
}

std::string Arguments::text(const std::string& name) const {
  const std::vector<std::string> values = texts(name);
  return values.empty() ? "" : values.back();
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::choice(const std::string& name,
                              const std::vector<std::string>& choices) const {
  std::string word = to_lower(text(name));
  if (!has(name) || is_one_of(word, choices)) return word;
  throw UserError("", msg("{} cannot be \"{}\"", name, text(name)), suggest(word, choices));
}

std::optional<double> Arguments::number(const std::string& name, double low, double high,
                                        Quantity quantity) const {
  if (!has(name)) return {};
  return within(parse_number(text(name)), low, high, name, text(name), quantity);
}

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t low,
                                               std::int64_t high, Quantity quantity) const {
  if (!has(name)) return {};
  return within(parse_integer(text(name)), low, high, name, text(name), quantity);
}

}  // namespace judge
