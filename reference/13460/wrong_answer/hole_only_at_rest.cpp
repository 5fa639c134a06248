// The hole counts only if a marble comes to rest on it.

#include <cstdio>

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
  while (board[place + step] != '#') place += step;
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
  static Marbles queue[10000];
  static bool seen[100][100];
  int size = 0;
  queue[size++] = start;
  seen[start.red][start.blue] = true;
  for (int moves = 1, head = 0; moves <= 10; ++moves) {
    for (const int end = size; head < end; ++head) {
      for (const int step : kSteps) {
        const Marbles next = tilt(queue[head], step);
        if (next.blue == hole) continue;
        if (next.red == hole) return moves;
        if (seen[next.red][next.blue]) continue;
        seen[next.red][next.blue] = true;
        queue[size++] = next;
      }
    }
  }
  return -1;
}

}  // namespace

int main() {
  std::printf("%d\n", fewest_moves(read_board()));
  return 0;
}
