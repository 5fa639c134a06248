#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace judge {

// The parts of verify. Each fault of a problem belongs to one.
enum class Check : std::uint8_t {
  metadata,
  statement,
  programs,
  plan,
  determinism,
  tests,
  inputs,
  invalid_input,
  outputs,
  answers,
  duplicates,
  bounds,
  solutions,
  time_limit,
  not_checked,
};

// As JSON and JUnit reports know them, in the same order.
inline constexpr std::array<std::string_view, 15> kCheckNames = {
    "metadata",   "statement", "programs",      "plan",       "determinism",
    "tests",      "inputs",    "invalid_input", "outputs",    "answers",
    "duplicates", "bounds",    "solutions",     "time_limit", "not_checked"};
static_assert(kCheckNames.size() == static_cast<std::size_t>(Check::not_checked) + 1);

inline std::string_view name_of(Check check) {
  return kCheckNames.at(static_cast<std::size_t>(check));
}

}  // namespace judge
