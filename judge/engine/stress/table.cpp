#include "engine/stress/table.hpp"

#include <set>

#include "base/text.hpp"

namespace judge {
namespace {

// Digits are a row of characters when they would be an odd number, or when their length was given.
bool is_row_of_characters(const std::string& word, const std::set<std::int64_t>& numbers_before) {
  if (word.size() < 2) return false;
  if (!parse_integer(word) || word.front() == '0') return true;
  return word.size() > 2 && numbers_before.contains(static_cast<std::int64_t>(word.size()));
}

}  // namespace

Table Table::parse(std::string_view text) {
  Table table;
  std::set<std::int64_t> header;
  if (text.ends_with('\n')) text.remove_suffix(1);
  for (const std::string& line : split(text, '\n')) {
    Line& parsed = table.lines.emplace_back();
    if (!contains(line, " ") && is_row_of_characters(line, header)) {
      parsed.spaced = false;
      for (const char c : line) parsed.cells.emplace_back(1, c);
    } else if (!line.empty()) {
      parsed.cells = split(line, ' ');
    }
    if (table.lines.size() > 2 || !parsed.spaced) continue;
    for (const std::string& cell : parsed.cells) header.insert(parse_integer(cell).value_or(0));
  }
  return table;
}

std::string Table::text() const {
  std::string text;
  for (const Line& line : lines) text += join(line.cells, line.spaced ? " " : "") + '\n';
  return text;
}

std::optional<std::int64_t> Table::number(Place place) const {
  return lines[place.line].spaced ? parse_integer((*this)[place]) : std::nullopt;
}

std::vector<Place> Table::places() const {
  std::vector<Place> places;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (std::size_t cell = 0; cell < width(line); ++cell) places.push_back({line, cell});
  }
  return places;
}

}  // namespace judge
