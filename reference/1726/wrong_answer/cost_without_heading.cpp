// One best cost for each cell, so an arrival that is no cheaper but better headed is dropped.

#include <array>
#include <cstdio>
#include <queue>
#include <vector>

struct State {
  int row, col, dir, cost;
};

// 1 east, 2 west, 3 south, 4 north.
const int kRowStep[] = {0, 0, 0, 1, -1};
const int kColStep[] = {0, 1, -1, 0, 0};

int rows, cols, wall[101][101];
int cheapest[101][101];  // plus one, so that 0 is unvisited
std::queue<State> queue;

bool is_track(int row, int col) {
  return row >= 1 && row <= rows && col >= 1 && col <= cols && !wall[row][col];
}

int turns(int from, int to) {
  if (from == to) return 0;
  return (from <= 2) == (to <= 2) ? 2 : 1;
}

void push(int row, int col, int dir, int cost) {
  if (cheapest[row][col] != 0 && cheapest[row][col] <= cost + 1) return;
  cheapest[row][col] = cost + 1;
  queue.push({row, col, dir, cost});
}

int search(State start, State goal) {
  int best = 1000000;
  push(start.row, start.col, start.dir, 0);
  while (!queue.empty()) {
    const auto [row, col, dir, cost] = queue.front();
    queue.pop();
    const int total = cost + turns(dir, goal.dir);
    if (row == goal.row && col == goal.col && total < best) best = total;
    for (int d = 1; d <= 4; ++d) {
      for (int k = 1; k <= 3; ++k) {
        const int r = row + k * kRowStep[d], c = col + k * kColStep[d];
        if (!is_track(r, c)) break;
        push(r, c, d, cost + turns(dir, d) + 1);
      }
    }
  }
  return best;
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
