#include "cli/prompt.hpp"

#include <unistd.h>

#include <string>

#include "base/files.hpp"

namespace judge {

bool can_ask() {
  return ::isatty(STDIN_FILENO) == 1 && ::isatty(STDERR_FILENO) == 1;
}

std::string read_line() {
  std::string line;
  for (char c = 0; read_some(STDIN_FILENO, &c, 1, "standard input") == 1 && c != '\n';) line += c;
  return line;
}

}  // namespace judge
