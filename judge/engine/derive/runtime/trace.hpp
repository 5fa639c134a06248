#pragma once

#include "attempt.hpp"

namespace judge::derive {

// Runs the validator forwards on a valid input. Outcome::trace has its reads and line ends.
Outcome trace_of(std::string_view input);

}  // namespace judge::derive
