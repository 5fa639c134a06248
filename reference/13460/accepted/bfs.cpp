// Breadth-first search over the positions of the two marbles.
//
// Walls and hole never move, so the pair (red, blue) is the whole state: at most 64 * 63 of them,
// with four tilts from each. Every tilt costs one move, so the first win found is a shortest one.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

constexpr int kMaxSide = 10;
constexpr int kMaxMoves = 10;
constexpr int kNoWin = -1;

using Board = std::vector<std::string>;

struct Cell {
  int row;
  int col;
};

struct Direction {
  int down;
  int right;
};

struct Marbles {
  Cell red;
  Cell blue;
};

constexpr Direction kDirections[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

Cell locate(const Board& board, char piece) {
  int row = 0;
  while (board[row].find(piece) == std::string::npos) ++row;
  return {row, static_cast<int>(board[row].find(piece))};
}

bool is_hole(const Board& board, Cell cell) {
  return board[cell.row][cell.col] == 'O';
}

// Where a marble ends up: in the hole, or just before a wall or the other marble.
Cell roll(const Board& board, Cell marble, Direction direction, Cell other) {
  while (!is_hole(board, marble)) {
    const Cell next{marble.row + direction.down, marble.col + direction.right};
    if (board[next.row][next.col] == '#') break;
    // A marble that has dropped blocks nothing, so the second one can follow it down.
    if (next.row == other.row && next.col == other.col && !is_hole(board, other)) break;
    marble = next;
  }
  return marble;
}

int progress(Cell cell, Direction direction) {
  return cell.row * direction.down + cell.col * direction.right;
}

// The marble in front rolls first. Otherwise it would stop the other in a cell that it then leaves.
Marbles tilt(const Board& board, Marbles marbles, Direction direction) {
  const bool red_leads = progress(marbles.red, direction) > progress(marbles.blue, direction);
  Cell& front = red_leads ? marbles.red : marbles.blue;
  Cell& rear = red_leads ? marbles.blue : marbles.red;
  front = roll(board, front, direction, rear);
  rear = roll(board, rear, direction, front);
  return marbles;
}

// Marks are kept per pair: the same red cell with another blue cell is another state.
class Visited {
 public:
  // True if the state is new.
  bool insert(Marbles marbles) {
    bool& seen = seen_[marbles.red.row][marbles.red.col][marbles.blue.row][marbles.blue.col];
    if (seen) return false;
    seen = true;
    return true;
  }

 private:
  bool seen_[kMaxSide][kMaxSide][kMaxSide][kMaxSide] = {};
};

int fewest_moves(const Board& board) {
  struct Entry {
    Marbles marbles;
    int moves;
  };
  const Marbles start{locate(board, 'R'), locate(board, 'B')};
  Visited visited;
  visited.insert(start);
  std::queue<Entry> queue;
  queue.push({start, 0});

  while (!queue.empty()) {
    const auto [marbles, moves] = queue.front();
    queue.pop();
    if (moves >= kMaxMoves) break;

    for (const Direction direction : kDirections) {
      const Marbles next = tilt(board, marbles, direction);
      // Blue is checked first, since losing it spoils even a tilt that drops red.
      if (is_hole(board, next.blue)) continue;
      if (is_hole(board, next.red)) return moves + 1;
      if (visited.insert(next)) queue.push({next, moves + 1});
    }
  }
  return kNoWin;
}

}  // namespace

int main() {
  int rows = 0;
  int cols = 0;
  std::cin >> rows >> cols;
  Board board(rows);
  for (std::string& row : board) std::cin >> row;

  std::cout << fewest_moves(board) << '\n';
  return 0;
}
