#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace judge {

// What a number stands for, which the fix for a wrong one says.
enum class Quantity : std::uint8_t { whole_number, seconds, mib, port, tolerance };

// What the user typed, by the parameter's name: "--problem", "FILE".
class Arguments {
 public:
  void set(const std::string& name, std::vector<std::string> values);

  bool has(const std::string& name) const { return values_.contains(name); }
  // Empty for a parameter that was not given.
  std::string text(const std::string& name) const;
  std::vector<std::string> texts(const std::string& name) const;

  // In lower case; empty when it was not given. Throws UserError for any other word.
  std::string choice(const std::string& name, const std::vector<std::string>& choices) const;

  // These throw UserError for anything but a number from `low` to `high`.
  std::optional<double> number(const std::string& name, double low, double high,
                               Quantity quantity) const;
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t low, std::int64_t high,
                                      Quantity quantity) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace judge
