// Breadth-first search over poses: a cell together with a heading.
//
// There are at most 100 * 100 * 4 poses, and five commands from each. Every command costs one, so
// the search first meets each pose by a shortest route. That is why a turn is a step of its own:
// merging it with a move, or with a second turn, would make steps of unequal cost.

#include <array>
#include <iostream>
#include <queue>
#include <vector>

namespace {

constexpr int kLongestGo = 3;
constexpr int kUnreached = -1;

// In the order of the input, which is not the order of rotation.
enum Heading { kEast, kWest, kSouth, kNorth };

constexpr int kRowStep[] = {0, 0, 1, -1};
constexpr int kColStep[] = {1, -1, 0, 0};
constexpr Heading kLeftOf[] = {kNorth, kSouth, kEast, kWest};
constexpr Heading kRightOf[] = {kSouth, kNorth, kWest, kEast};

struct Pose {
  int row;
  int col;
  Heading heading;
};

struct Grid {
  int rows = 0;
  int cols = 0;
  std::vector<std::vector<int>> cells;

  bool has_track(int row, int col) const {
    return row >= 0 && row < rows && col >= 0 && col < cols && cells[row][col] == 0;
  }
};

Grid read_grid() {
  Grid grid;
  std::cin >> grid.rows >> grid.cols;
  grid.cells.assign(grid.rows, std::vector<int>(grid.cols));
  for (std::vector<int>& row : grid.cells) {
    for (int& cell : row) std::cin >> cell;
  }
  return grid;
}

Pose read_pose() {
  int row = 0;
  int col = 0;
  int heading = 0;
  std::cin >> row >> col >> heading;
  return {row - 1, col - 1, static_cast<Heading>(heading - 1)};
}

int fewest_commands(const Grid& grid, Pose start, Pose goal) {
  std::vector<std::array<int, 4>> table(grid.rows * grid.cols,
                                        {kUnreached, kUnreached, kUnreached, kUnreached});
  const auto commands_to = [&](Pose pose) -> int& {
    return table[pose.row * grid.cols + pose.col][pose.heading];
  };

  std::queue<Pose> queue;
  const auto reach = [&](Pose pose, int commands) {
    if (commands_to(pose) != kUnreached) return;
    commands_to(pose) = commands;
    queue.push(pose);
  };

  reach(start, 0);
  while (!queue.empty()) {
    const Pose pose = queue.front();
    queue.pop();
    const int commands = commands_to(pose) + 1;

    // A cell without track ends the run, since the robot cannot jump. A pose that was reached
    // before does not: those beyond it may still be new.
    for (int distance = 1; distance <= kLongestGo; ++distance) {
      const int row = pose.row + distance * kRowStep[pose.heading];
      const int col = pose.col + distance * kColStep[pose.heading];
      if (!grid.has_track(row, col)) break;
      reach({row, col, pose.heading}, commands);
    }
    reach({pose.row, pose.col, kLeftOf[pose.heading]}, commands);
    reach({pose.row, pose.col, kRightOf[pose.heading]}, commands);
  }
  return commands_to(goal);
}

}  // namespace

int main() {
  const Grid grid = read_grid();
  const Pose start = read_pose();
  const Pose goal = read_pose();

  std::cout << fewest_commands(grid, start, goal) << '\n';
  return 0;
}
