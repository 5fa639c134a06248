#pragma once

#include <string_view>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/contest/time.hpp"
#include "result/terminal.hpp"

namespace judge {

// One dated line on standard error, for the operator.
inline void log_line(std::string_view message) {
  const std::string line = printable_line(replace_all(message, "\n  fix:", "; fix:"), 2000);
  print_err(format_instant(current_time()) + " " + line + '\n');
}

}  // namespace judge
