#include "result/terminal.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

bool takes_colour(int fd) {
  return ::isatty(fd) == 1 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

// Gives 0, or the number of the error that stopped it.
int write_text(int fd, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(fd, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd writable{.fd = fd, .events = POLLOUT};
      if (::poll(&writable, 1, -1) < 0) return errno;
    } else {
      return errno;
    }
  }
  return 0;
}

}  // namespace

Style Style::of_stdout() {
  return Style(takes_colour(STDOUT_FILENO), user_language());
}

Style Style::of_stderr() {
  return Style(takes_colour(STDERR_FILENO), user_language());
}

std::string Style::paint(std::string_view code, std::string_view text) const {
  if (!coloured_ || text.empty()) return std::string(text);
  return fmt::format("\033[{}m{}\033[0m", code, text);
}

void print_out(std::string_view text) {
  const int error = write_text(STDOUT_FILENO, text);
  if (error == 0 || error == EPIPE) return;
  throw_if_interrupted();
  errno = error;
  throw_errno(msg("cannot write"), "standard output");
}

void print_err(std::string_view text) {
  write_text(STDERR_FILENO, text);
}

std::string format_table(const std::vector<std::vector<std::string>>& rows,
                         std::string_view alignment, const Style& style) {
  std::vector<std::size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths.at(i) = std::max(widths.at(i), display_width(row[i]));
    }
  }
  std::string table;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - display_width(row[i]), ' ');
      line += alignment[i] == 'r' ? padding + row[i] : row[i] + padding;
      line += "  ";
    }
    line.resize(trim_end(line).size());
    table += table.empty() ? style.bold(line) : line;
    table += '\n';
  }
  return table;
}

}  // namespace judge
