#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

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

  // These throw UserError for anything but a number from `low` to `high`. `unit` completes
  // "give ... from 1 to 9", as in "seconds".
  std::optional<double> number(const std::string& name, double low, double high,
                               std::string_view unit) const;
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t low, std::int64_t high,
                                      std::string_view unit) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace judge
