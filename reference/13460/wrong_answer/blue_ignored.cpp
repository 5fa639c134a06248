// Blue is ignored, and the straight stretches of red's walking path are counted.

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

int fewest_moves(Marbles start) {
  int stretches[100] = {};
  stretches[start.red] = 1;
  for (int moves = 1; moves <= 10; ++moves) {
    for (int from = 0; from < 100; ++from) {
      if (stretches[from] != moves) continue;
      for (const int step : kSteps) {
        for (int place = from; board[place] != '#'; place += step) {
          if (place == hole) return moves;
          if (stretches[place] == 0) stretches[place] = moves + 1;
        }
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
