#pragma once

#include <stdexcept>

namespace kit {

// Ends a generator or validator with its message and exit code 1. It reports a fault of the
// program or of its call, never of the input under validation.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace kit
