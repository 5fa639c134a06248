#include "cli/prompt.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <string>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/terminal.hpp"

namespace judge {

bool can_ask() {
  return ::isatty(STDIN_FILENO) == 1 && ::isatty(STDERR_FILENO) == 1;
}

std::string read_line() {
  std::string line;
  for (char c = 0; read_some(STDIN_FILENO, &c, 1, "standard input") == 1 && c != '\n';) line += c;
  return line;
}

std::optional<std::size_t> ask_for_problem(const std::vector<Problem>& problems) {
  if (!can_ask()) return {};
  const Style style = Style::of_stderr();
  print_err("The samples do not tell which problem this file solves.\n");
  for (const Problem& problem : problems) {
    print_err(fmt::format("  {} {}\n", style.accent(printable_line(problem.id)),
                          printable_line(problem.name())));
  }
  while (true) {
    print_err(style.bold("Type its id: "));
    const std::string id(trim(read_line()));
    if (id.empty()) return {};
    for (std::size_t i = 0; i < problems.size(); ++i) {
      if (problems[i].id == id) return i;
    }
  }
}

}  // namespace judge
