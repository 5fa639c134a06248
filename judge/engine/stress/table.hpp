// An input of unknown format, as lines of cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct Place {
  std::size_t line = 0;
  std::size_t cell = 0;

  bool operator==(const Place&) const = default;
};

struct Table {
  // Words between single spaces, or else the characters of one word, such as a row of a maze.
  struct Line {
    std::vector<std::string> cells;
    bool spaced = true;
  };
  std::vector<Line> lines;

  // text() gives the same bytes back, with a line end at the end.
  static Table parse(std::string_view text);
  std::string text() const;

  std::string& operator[](Place place) { return lines[place.line].cells[place.cell]; }
  const std::string& operator[](Place place) const { return lines[place.line].cells[place.cell]; }
  std::size_t width(std::size_t line) const { return lines[line].cells.size(); }
  // Nothing for a word, and for a character.
  std::optional<std::int64_t> number(Place place) const;
  std::vector<Place> places() const;
};

}  // namespace judge
