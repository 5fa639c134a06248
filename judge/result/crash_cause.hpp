#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace judge {

enum class CrashKind : std::uint8_t {
  out_of_bounds,
  empty_container,
  bad_iterator,
  bad_comparison,
  null_pointer,
  bad_pointer,
  use_after_free,
  bad_free,
  bad_allocation,
  stack_overflow,
  division_by_zero,
  integer_overflow,
  bad_shift,
  missing_return,
  missing_key,
  bad_input,
  assertion,
  abort,
  exception,
  undefined_behaviour,
};

// For scripts, as in "out_of_bounds".
std::string_view name_of(CrashKind kind);

// Why a program failed, and where in the user's code. All of it is safe for a terminal.
struct CrashCause {
  CrashKind kind = CrashKind::undefined_behaviour;
  Message text;            // as in "index 100 is outside `grid[100]`"
  std::string file;        // as the user knows it; empty when the place is unknown
  std::uint64_t line = 0;  // from 1
  std::string code;        // that line
};

}  // namespace judge
