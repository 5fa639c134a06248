#include "result/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

struct Window {
  std::vector<std::string> lines;
  std::uint64_t total_lines = 0;
};

Window read_window(const Blob& text, std::uint64_t first_line, const ExcerptOptions& options) {
  // A little more than is shown, so that a letter is not cut and a long line is seen to be long.
  const std::size_t kept_bytes = options.max_line_bytes + 8;
  Window window;
  bool at_line_start = true;
  BlobReader reader(text);
  for (std::string_view chunk = reader.next(); !chunk.empty(); chunk = reader.next()) {
    while (!chunk.empty()) {
      if (at_line_start) ++window.total_lines;
      const std::size_t end = std::min(chunk.find('\n'), chunk.size());
      if (window.total_lines >= first_line && window.total_lines - first_line < options.max_lines) {
        if (at_line_start) window.lines.emplace_back();
        std::string& line = window.lines.back();
        line += chunk.substr(0, std::min(end, kept_bytes - line.size()));
      }
      at_line_start = end < chunk.size();
      chunk.remove_prefix(at_line_start ? end + 1 : end);
    }
  }
  return window;
}

std::string shown_line(std::string_view line, std::size_t max_bytes) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  return printable_line(replace_all(line, "\t", " "), max_bytes);
}

}  // namespace

std::string format_excerpt(const Blob& text, const Style& style, const ExcerptOptions& options) {
  const std::uint64_t first_line =
      options.focus_line > options.max_lines ? options.focus_line - options.max_lines / 2 : 1;
  const Window window = read_window(text, first_line, options);
  const auto remark = [&](const std::string& words) { return "  " + style.dim(words) + '\n'; };
  if (window.total_lines == 0) return remark("│ " + style.say("(empty)"));

  std::string excerpt;
  std::uint64_t number = std::min(first_line - 1, window.total_lines);
  if (number > 0) {
    excerpt += remark("┆ " + style.translate(plural(number, "1 earlier line", "{} earlier lines")));
  }
  for (const std::string& line : window.lines) {
    ++number;
    const bool marked = number == options.focus_line && window.total_lines > 1;
    const std::string shown = shown_line(line, options.max_line_bytes);
    excerpt += fmt::format("  {}{}{}\n", marked ? style.bad("▶") : style.dim("│"),
                           shown.empty() ? "" : " ", shown);
  }
  if (number < window.total_lines) {
    const std::uint64_t more = window.total_lines - number;
    excerpt += remark("┆ " + style.translate(plural(more, "1 more line", "{} more lines")));
  }
  return excerpt;
}

}  // namespace judge
