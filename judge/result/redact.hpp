#pragma once

// The one rule for who may see what of a result.

#include <cstdint>

#include "result/result.hpp"

namespace judge {

// Each sees less than the one before.
enum class Audience : std::uint8_t {
  jury,     // or a user at their own terminal: everything
  learner,  // every test, but no path, and not the cause of a judge error
  student,  // of a secret test, its number and its verdict; no message that is for the jury
  team,     // nothing of the secret tests, not even how many there are
};

Result redact(Result result, Audience audience);

}  // namespace judge
