#pragma once

#include <string_view>

#include "base/unicode.hpp"
#include "contest/time.hpp"
#include "report/terminal.hpp"

namespace judge {

// One dated line on standard error, for the operator.
inline void log_line(std::string_view message) {
  print_err(format_instant(current_time()) + " " + printable_line(message, 2000) + '\n');
}

}  // namespace judge
