#include "result/crash_cause.hpp"

#include <iterator>

namespace judge {

std::string_view name_of(CrashKind kind) {
  static constexpr std::string_view kNames[] = {
      "out_of_bounds",  "empty_container", "bad_iterator",     "bad_comparison",
      "null_pointer",   "bad_pointer",     "use_after_free",   "bad_free",
      "bad_allocation", "stack_overflow",  "division_by_zero", "integer_overflow",
      "bad_shift",      "missing_return",  "missing_key",      "bad_input",
      "assertion",      "abort",           "exception",        "undefined_behaviour"};
  static_assert(std::size(kNames) == static_cast<std::size_t>(CrashKind::undefined_behaviour) + 1);
  return kNames[static_cast<std::size_t>(kind)];
}

}  // namespace judge
