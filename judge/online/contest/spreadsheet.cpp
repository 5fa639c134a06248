#include "online/contest/spreadsheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

// A cell takes 32 bytes, where the file has only its separator.
constexpr std::size_t kMaxCells = 1'000'000;

// Cells that were pasted from a web page bring no-break spaces along.
std::string tidied(std::string_view cell) {
  return std::string(trim(replace_all(replace_all(cell, "\u00a0", " "), "\u3000", " ")));
}

}  // namespace

std::vector<SheetRow> parse_sheet(std::string_view text, char separator,
                                  const std::string& file_name) {
  std::vector<SheetRow> rows;
  std::size_t line = 1;
  SheetRow row{line};
  std::string cell;
  bool in_quotes = false;
  bool is_blank = true;   // so far
  std::size_t cells = 0;  // in `rows`
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const char c = at < text.size() ? text[at] : '\n';
    if (c == '\n') ++line;
    if (in_quotes && text.substr(at).starts_with("\"\"")) {
      cell += text[at++];
      is_blank = false;
    } else if (c == '"' && (in_quotes || is_blank)) {
      in_quotes = !in_quotes;
    } else if (in_quotes || (c != separator && c != '\n')) {
      cell += c;
      is_blank = is_blank && is_space(c);
    } else {
      is_blank = true;
      row.cells.push_back(tidied(std::exchange(cell, {})));
      if (cells + row.cells.size() > kMaxCells) {
        throw UserError(file_name, msg("has more than {} cells", kMaxCells),
                        msg("delete the rows and columns that are not needed"));
      }
      if (c == separator) continue;
      if (!std::ranges::all_of(row.cells, &std::string::empty)) {
        cells += row.cells.size();
        rows.push_back(std::move(row));
      }
      row = {line};
    }
  }
  if (in_quotes) {
    throw UserError(fmt::format("{}:{}", file_name, row.line), msg("a quote is never closed"),
                    msg("close it, or save the file again from the spreadsheet"));
  }
  return rows;
}

}  // namespace judge
