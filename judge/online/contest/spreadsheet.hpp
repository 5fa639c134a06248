#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct SheetRow {
  std::size_t line = 0;            // where it starts, from 1
  std::vector<std::string> cells;  // trimmed
};

// The rows of decoded CSV or TSV text that are not blank. Throws UserError for an open quote.
std::vector<SheetRow> parse_sheet(std::string_view text, char separator,
                                  const std::string& file_name);

}  // namespace judge
