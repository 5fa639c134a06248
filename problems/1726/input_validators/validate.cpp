#include <string>
#include <vector>

#include "kit/validator.hpp"

namespace {

// Indexed from 1 like the input, with a margin of false all around.
using CellSet = std::vector<std::vector<bool>>;

struct Cell {
  int row;
  int col;
};

std::string describe(Cell cell) {
  return "(" + std::to_string(cell.row) + ", " + std::to_string(cell.col) + ")";
}

CellSet read_track(kit::Validator& in, int rows, int cols) {
  CellSet track(rows + 2, std::vector<bool>(cols + 2));
  for (int row = 1; row <= rows; ++row) {
    for (int col = 1; col <= cols; ++col) {
      if (col > 1) in.space();
      track[row][col] = in.integer("cell", 0, 1) == 0;
    }
    in.newline();
  }
  return track;
}

Cell read_pose(kit::Validator& in, const std::string& name, int rows, int cols,
               const CellSet& track) {
  const int row = in.integer(name + " row", 1, rows);
  in.space();
  const int col = in.integer(name + " column", 1, cols);
  in.space();
  in.integer(name + " heading", 1, 4);
  in.newline();
  if (!track[row][col]) {
    in.reject("the " + name + " " + describe({row, col}) + " is on a 1, but must be on a 0");
  }
  return {row, col};
}

// Headings do not matter here: the robot can turn anywhere and go one cell at a time.
bool is_connected(CellSet unvisited, Cell start, Cell goal) {
  std::vector<Cell> pending{start};
  while (!pending.empty()) {
    const auto [row, col] = pending.back();
    pending.pop_back();
    if (!unvisited[row][col]) continue;
    if (row == goal.row && col == goal.col) return true;
    unvisited[row][col] = false;
    pending.insert(pending.end(), {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}});
  }
  return false;
}

void validate(kit::Validator& in) {
  const int rows = in.integer("M", 1, 100);
  in.space();
  const int cols = in.integer("N", 1, 100);
  in.newline();

  const CellSet track = read_track(in, rows, cols);
  const Cell start = read_pose(in, "start", rows, cols, track);
  const Cell goal = read_pose(in, "goal", rows, cols, track);
  if (!is_connected(track, start, goal)) {
    in.reject("the goal " + describe(goal) + " is cut off from the start " + describe(start) +
              ", but must be reachable");
  }
}

}  // namespace

int main() {
  return kit::run_validator(validate);
}
