// Breadth-first search that remembers no positions, and looks for a win as a state leaves the
// queue. It skips tilts that move nothing, which leaves at most three from each state after the
// first.

#include <cstdio>
#include <queue>

namespace {

struct Marble {
  int row;
  int col;

  bool operator==(const Marble&) const = default;
};

struct State {
  Marble red;
  Marble blue;
  int moves;
};

constexpr int kRowStep[] = {0, 1, 0, -1};
constexpr int kColStep[] = {1, 0, -1, 0};
char board[10][11];

bool has_dropped(Marble marble) {
  return board[marble.row][marble.col] == 'O';
}

void roll(Marble& marble, Marble other, int direction) {
  while (!has_dropped(marble)) {
    const Marble next{marble.row + kRowStep[direction], marble.col + kColStep[direction]};
    if (board[next.row][next.col] == '#' || (next == other && !has_dropped(other))) return;
    marble = next;
  }
}

int fewest_moves(State start) {
  for (std::queue<State> queue({start}); !queue.empty(); queue.pop()) {
    const State now = queue.front();
    if (now.moves > 10) break;
    if (has_dropped(now.red)) return now.moves;
    for (int direction = 0; direction < 4; ++direction) {
      State next{now.red, now.blue, now.moves + 1};
      // Red rolls again, in case blue was in its way.
      roll(next.red, next.blue, direction);
      roll(next.blue, next.red, direction);
      roll(next.red, next.blue, direction);
      if (has_dropped(next.blue) || (next.red == now.red && next.blue == now.blue)) continue;
      queue.push(next);
    }
  }
  return -1;
}

}  // namespace

int main() {
  int rows = 0;
  int cols = 0;
  State start{};
  if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
  for (int row = 0; row < rows; ++row) {
    if (std::scanf("%10s", board[row]) != 1) return 1;
    for (int col = 0; col < cols; ++col) {
      if (board[row][col] == 'R') start.red = {row, col};
      if (board[row][col] == 'B') start.blue = {row, col};
    }
  }
  std::printf("%d\n", fewest_moves(start));
  return 0;
}
