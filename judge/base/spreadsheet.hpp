// CSV and TSV files, as spreadsheets save and open them.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/unicode.hpp"

namespace judge {

// Without it, Excel reads a file in the system's old encoding.
inline constexpr std::string_view kSheetMark = "\xef\xbb\xbf";

struct SheetRow {
  std::size_t line = 0;            // where it starts, from 1
  std::vector<std::string> cells;  // trimmed
  std::vector<std::string> exact;  // the same, as they stand

  // Empty past the end of the row.
  std::string cell(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};

struct Sheet {
  std::vector<SheetRow> rows;  // that are not blank, from the headings on
  char separator = ',';
  std::vector<UserError> warnings;
};

// The separator is the one by which some row is the headings. A title may stand above that row.
// Gives no rows when there is none. Throws UserError.
Sheet read_sheet(std::string_view bytes, const std::string& file_name,
                 const std::function<bool(const SheetRow&)>& is_headings);

// Throws UserError when a cell past the first `headings` holds something.
void refuse_extra_cells(const std::string& where, const SheetRow& row, std::size_t headings);
// Throws UserError when a spreadsheet has made 1.23457E+11 of a long number.
void refuse_rounded_number(const std::string& where, const std::string& cell);

// One cell, in quotes if it needs them.
std::string csv_cell(std::string_view text);
// One that no spreadsheet takes for a formula, a number or a date.
std::string csv_text(std::string_view text);

}  // namespace judge
