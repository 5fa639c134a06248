// The board of Marble Escape 2, for its generators.
#pragma once

#include <string>
#include <vector>

namespace marbles {

inline constexpr int kMinSide = 3;
inline constexpr int kMaxSide = 10;

inline constexpr char kWall = '#';
inline constexpr char kEmpty = '.';
inline constexpr char kHole = 'O';
inline constexpr char kRed = 'R';
inline constexpr char kBlue = 'B';

// Counted from 0 at the top left corner of the border.
struct Cell {
  int row;
  int col;
};

// Whether a board of this size has room inside its border for both marbles and the hole.
inline bool holds_the_pieces(int rows, int cols) {
  return (rows - 2) * (cols - 2) >= 3;
}

class Board {
 public:
  // All walls at first.
  Board(int rows, int cols) : rows_(rows, std::string(cols, kWall)) {}

  int rows() const { return static_cast<int>(rows_.size()); }
  int cols() const { return static_cast<int>(rows_.front().size()); }

  char& operator[](Cell cell) { return rows_[cell.row][cell.col]; }

  // The cells within the border, in reading order.
  std::vector<Cell> inside() const {
    std::vector<Cell> cells;
    for (int row = 1; row + 1 < rows(); ++row) {
      for (int col = 1; col + 1 < cols(); ++col) cells.push_back({row, col});
    }
    return cells;
  }

  // The problem's input, without the last line end.
  std::string text() const {
    std::string input = std::to_string(rows()) + ' ' + std::to_string(cols());
    for (const std::string& row : rows_) input += '\n' + row;
    return input;
  }

 private:
  std::vector<std::string> rows_;
};

}  // namespace marbles
