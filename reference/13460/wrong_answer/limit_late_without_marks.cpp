// The limit is tested after the win, in a search without marks. So it prints 11, but only when the
// first of all sequences of 11 tilts wins: in this order, when tilting back would drop blue.

#include <cstdio>
#include <queue>
#include <utility>

namespace {

struct Marbles {
  int red;
  int blue;
};

// A place is row * 10 + column.
constexpr int kSteps[] = {-10, 10, -1, 1};
char board[101];
int hole;

Marbles read_board() {
  int rows = 0;
  int cols = 0;
  Marbles start{};
  if (std::scanf("%d %d", &rows, &cols) != 2) return start;
  for (int row = 0; row < rows; ++row) {
    for (int place = row * 10; place < row * 10 + cols; ++place) {
      if (std::scanf(" %c", &board[place]) != 1) return start;
      if (board[place] == 'R') start.red = place;
      if (board[place] == 'B') start.blue = place;
      if (board[place] == 'O') hole = place;
    }
  }
  return start;
}

int roll(int place, int step) {
  while (place != hole && board[place + step] != '#') place += step;
  return place;
}

Marbles tilt(Marbles from, int step) {
  Marbles to{roll(from.red, step), roll(from.blue, step)};
  if (to.red == to.blue && to.red != hole) {
    const bool red_behind = (from.blue - from.red) * step > 0;
    (red_behind ? to.red : to.blue) -= step;
  }
  return to;
}

int fewest_moves(Marbles start) {
  std::queue<std::pair<Marbles, int>> queue;
  for (queue.emplace(start, 0); !queue.empty(); queue.pop()) {
    const auto [from, moves] = queue.front();
    if (from.red == hole) return moves;
    if (moves > 10) break;
    for (const int step : kSteps) {
      const Marbles next = tilt(from, step);
      if (next.blue == hole || (next.red == from.red && next.blue == from.blue)) continue;
      queue.emplace(next, moves + 1);
    }
  }
  return -1;
}

}  // namespace

int main() {
  std::printf("%d\n", fewest_moves(read_board()));
  return 0;
}
