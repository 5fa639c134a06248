#pragma once

#include <unistd.h>

#include <string_view>

#include "base/text.hpp"
#include "base/time.hpp"
#include "base/unicode.hpp"
#include "result/terminal.hpp"
#include "result/translator.hpp"

namespace judge {

// One dated line on standard error, for the operator.
inline void log_line(std::string_view message) {
  const std::string line =
      printable_line(replace_all(replace_all(message, "\n  fix:", "; fix:"), "\n    ", " "), 2000);
  print_err(format_instant(current_time()) + " " + line + '\n');
}

// A log stays English, but on a terminal a person reads these with the greeting.
inline void log_warning(const Message& warning) {
  const Translator translator(::isatty(STDERR_FILENO) == 1 ? user_language() : "en");
  log_line(translator.say("warning: {}", warning));
}

}  // namespace judge
