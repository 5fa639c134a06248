#include "base/spreadsheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

// A cell takes 64 bytes, where the file has only its separator.
constexpr std::size_t kMaxCells = 1'000'000;

// Cells that were pasted from a web page bring no-break spaces along.
std::string tidied(std::string_view cell) {
  return std::string(trim(replace_all(replace_all(cell, "\u00a0", " "), "\u3000", " ")));
}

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
      row.cells.push_back(tidied(cell));
      row.exact.push_back(std::exchange(cell, {}));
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

}  // namespace

Sheet read_sheet(std::string_view bytes, const std::string& file_name,
                 const std::function<bool(const SheetRow&)>& is_headings) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw UserError(file_name, msg("is a workbook, not a text file"), msg("save it as CSV UTF-8"));
  }
  const DecodedText decoded = decode_text(bytes);
  if (!is_utf8(decoded.text)) {
    throw UserError(file_name, msg("is in an unknown encoding"),
                    msg("save it as CSV UTF-8, or set JUDGE_ENCODING to its encoding"));
  }
  refuse_unmarked_utf16(file_name, decoded.text);
  Sheet sheet;
  if (decoded.used_setting())
    sheet.warnings.push_back(encoding_warning(file_name, decoded.encoding));
  std::optional<UserError> unreadable;
  for (const char separator : {',', '\t', ';', '|'}) {
    try {
      sheet.rows = parse_sheet(decoded.text, separator, file_name);
    } catch (const UserError& error) {
      if (!unreadable) unreadable = error;
    }
    sheet.rows.erase(sheet.rows.begin(), std::ranges::find_if(sheet.rows, is_headings));
    sheet.separator = separator;
    if (!sheet.rows.empty()) return sheet;
  }
  if (unreadable) throw UserError(*unreadable);
  return sheet;
}

void refuse_extra_cells(const std::string& where, const SheetRow& row, std::size_t headings) {
  for (std::size_t column = headings; column < row.cells.size(); ++column) {
    if (row.cells[column].empty()) continue;
    throw UserError(where, msg("the row has more cells than there are headings"),
                    msg("put quotes around a cell that holds the separator"));
  }
}

void refuse_rounded_number(const std::string& where, const std::string& cell) {
  if (!contains(cell, "E+") || !parse_number(replace_all(cell, ",", "."))) return;
  throw UserError(where, msg("the spreadsheet has rounded a long number, as in 1.23E+11"),
                  msg("format the column as text, and type the value again"));
}

std::string csv_cell(std::string_view text) {
  if (text.find_first_of(",;|\"\t\n") == std::string_view::npos) return std::string(text);
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_text(std::string_view text) {
  std::string cell = printable_line(text, 4096);
  const bool is_formula = cell.find_first_of("=+-@\t") == cell.find_first_not_of(' ');
  const bool is_number = cell.find_first_not_of("0123456789.,:/-eE% ") == std::string::npos &&
                         std::ranges::any_of(cell, is_digit);
  if (!trim(cell).empty() && (is_formula || is_number)) cell.insert(0, "'");
  return csv_cell(cell);
}

}  // namespace judge
