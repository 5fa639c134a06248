// A Go stops at a visited state, though those beyond it may be new.

#include <cstdio>

struct State {
  int row, col, dir, cost;
};

// 1 east, 2 west, 3 south, 4 north.
const int kRowStep[] = {0, 0, 0, 1, -1};
const int kColStep[] = {0, 1, -1, 0, 0};
const int kLeft[] = {0, 4, 3, 1, 2};
const int kRight[] = {0, 3, 4, 2, 1};

int rows, cols, wall[101][101];
bool seen[101][101][5];
State queue[40001];
int head, tail;

bool is_track(int row, int col) {
  return row >= 1 && row <= rows && col >= 1 && col <= cols && !wall[row][col];
}

void push(int row, int col, int dir, int cost) {
  if (seen[row][col][dir]) return;
  seen[row][col][dir] = true;
  queue[tail++] = {row, col, dir, cost};
}

int search(State start, State goal) {
  push(start.row, start.col, start.dir, 0);
  while (head < tail) {
    const auto [row, col, dir, cost] = queue[head++];
    if (row == goal.row && col == goal.col && dir == goal.dir) return cost;
    for (int k = 1; k <= 3; ++k) {
      const int r = row + k * kRowStep[dir], c = col + k * kColStep[dir];
      if (!is_track(r, c) || seen[r][c][dir]) break;
      push(r, c, dir, cost + 1);
    }
    push(row, col, kLeft[dir], cost + 1);
    push(row, col, kRight[dir], cost + 1);
  }
  return -1;
}

int main() {
  State start{}, goal{};
  std::scanf("%d %d", &rows, &cols);
  for (int row = 1; row <= rows; ++row) {
    for (int col = 1; col <= cols; ++col) std::scanf("%d", &wall[row][col]);
  }
  std::scanf("%d %d %d", &start.row, &start.col, &start.dir);
  std::scanf("%d %d %d", &goal.row, &goal.col, &goal.dir);
  std::printf("%d\n", search(start, goal));
}
