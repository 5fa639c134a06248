#include "setter/mutate/grid_images.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

using CellRows = std::vector<std::vector<std::string>>;

// Empty unless the lines after the first hold a grid of this size.
CellRows read_cells(const std::vector<std::string>& lines, const std::string& height,
                    const std::string& width, bool spaced) {
  const std::int64_t rows = parse_integer(height).value_or(0);
  const std::int64_t cols = parse_integer(width).value_or(0);
  if (cols < 1 || rows >= std::ssize(lines)) return {};
  CellRows cells;
  for (std::int64_t row = 1; row <= rows; ++row) {
    std::vector<std::string>& next = cells.emplace_back();
    if (spaced) {
      next = split_words(lines[row]);
    } else {
      for (const char cell : lines[row]) next.emplace_back(1, cell);
    }
    if (std::ssize(next) != cols) return {};
  }
  return cells;
}

CellRows transposed(const CellRows& cells) {
  CellRows columns(cells.front().size());
  for (const std::vector<std::string>& row : cells) {
    for (std::size_t col = 0; col < row.size(); ++col) columns[col].push_back(row[col]);
  }
  return columns;
}

}  // namespace

std::vector<std::string> grid_images(std::string_view input) {
  const std::vector<std::string> lines = split_lines(input);
  std::vector<std::string> head = split_words(lines.size() > 1 ? lines[0] : "");
  if (head.empty()) return {};
  const bool spaced = contains(lines[1], " ");
  const std::size_t second = std::min<std::size_t>(1, head.size() - 1);
  CellRows cells = read_cells(lines, head[0], head[second], spaced);
  if (cells.empty()) cells = read_cells(lines, head[second], head[0], spaced);
  const bool has_two_sides = !cells.empty();
  if (cells.empty()) cells = read_cells(lines, head[0], head[0], spaced);
  if (cells.empty()) return {};
  std::string tail;
  for (std::size_t i = cells.size() + 1; i < lines.size(); ++i) tail += lines[i] + '\n';

  // Flipping and transposing in turn passes through all eight.
  std::vector<std::string> images;
  for (int step = 0; step < 7; ++step) {
    if (step % 2 == 0) {
      std::ranges::reverse(cells);
    } else {
      cells = transposed(cells);
      if (has_two_sides) std::swap(head[0], head[second]);
    }
    std::string& image = images.emplace_back(join(head, " ") + '\n');
    for (const std::vector<std::string>& row : cells) image += join(row, spaced ? " " : "") + '\n';
    image += tail;
  }
  return images;
}

}  // namespace judge
