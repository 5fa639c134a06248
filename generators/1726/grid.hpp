// The grid and the trip of Robot, for its generators.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace robot {

inline constexpr int kMaxSide = 100;

// Numbered as in the input, which is not the order of rotation.
enum class Heading { east = 1, west, south, north };

// Counted from 0; the input counts from 1.
struct Cell {
  int row;
  int col;

  bool operator==(const Cell&) const = default;
};

struct Pose {
  Cell cell;
  Heading heading;
};

class Grid {
 public:
  // All track at first.
  Grid(int rows, int cols) : is_track_(rows, std::vector<bool>(cols, true)) {}

  int rows() const { return static_cast<int>(is_track_.size()); }
  int cols() const { return static_cast<int>(is_track_.front().size()); }

  // False outside the grid.
  bool is_track(Cell cell) const {
    return cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols() &&
           is_track_[cell.row][cell.col];
  }

  void block(Cell cell) { is_track_[cell.row][cell.col] = false; }
  void open(Cell cell) { is_track_[cell.row][cell.col] = true; }

  // In reading order.
  std::vector<Cell> cells() const {
    std::vector<Cell> all;
    for (int row = 0; row < rows(); ++row) {
      for (int col = 0; col < cols(); ++col) all.push_back({row, col});
    }
    return all;
  }

  // The connected pieces of track. A trip is possible exactly when it stays within one.
  std::vector<std::vector<Cell>> regions() const {
    std::vector<std::vector<Cell>> found;
    Grid remaining = *this;
    for (const Cell cell : cells()) {
      if (remaining.is_track(cell)) found.push_back(remaining.remove_region(cell));
    }
    return found;
  }

  // The track that `first` leads to, nearest first.
  std::vector<Cell> region_of(Cell first) const { return Grid(*this).remove_region(first); }

 private:
  std::vector<Cell> remove_region(Cell first) {
    std::vector<Cell> region{first};
    block(first);
    for (std::size_t i = 0; i < region.size(); ++i) {
      const auto [row, col] = region[i];
      for (const Cell next : {Cell{row, col + 1}, {row, col - 1}, {row + 1, col}, {row - 1, col}}) {
        if (!is_track(next)) continue;
        block(next);
        region.push_back(next);
      }
    }
    return region;
  }

  std::vector<std::vector<bool>> is_track_;
};

struct Trip {
  Grid grid;
  Pose start;
  Pose goal;

  // The problem's input, without the last line end.
  std::string text() const {
    std::string input = std::to_string(grid.rows()) + ' ' + std::to_string(grid.cols());
    for (const Cell cell : grid.cells()) {
      input += cell.col == 0 ? '\n' : ' ';
      input += grid.is_track(cell) ? '0' : '1';
    }
    for (const Pose& pose : {start, goal}) {
      input += '\n' + std::to_string(pose.cell.row + 1) + ' ' + std::to_string(pose.cell.col + 1) +
               ' ' + std::to_string(static_cast<int>(pose.heading));
    }
    return input;
  }
};

}  // namespace robot
