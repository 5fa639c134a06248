// Dijkstra's algorithm that closes a state when it is pushed, though a cheaper way may follow.

#include <array>
#include <cstdio>
#include <queue>
#include <vector>

struct State {
  int row, col, dir, cost;
  bool operator<(const State& other) const { return cost > other.cost; }
};

// 1 east, 2 west, 3 south, 4 north.
const int kRowStep[] = {0, 0, 0, 1, -1};
const int kColStep[] = {0, 1, -1, 0, 0};

int rows, cols, wall[101][101];
bool seen[101][101][5];
std::priority_queue<State> queue;

bool is_track(int row, int col) {
  return row >= 1 && row <= rows && col >= 1 && col <= cols && !wall[row][col];
}

int turns(int from, int to) {
  if (from == to) return 0;
  return (from <= 2) == (to <= 2) ? 2 : 1;
}

void push(int row, int col, int dir, int cost) {
  if (seen[row][col][dir]) return;
  seen[row][col][dir] = true;
  queue.push({row, col, dir, cost});
}

int search(State start, State goal) {
  push(start.row, start.col, start.dir, 0);
  while (!queue.empty()) {
    const auto [row, col, dir, cost] = queue.top();
    queue.pop();
    if (row == goal.row && col == goal.col && dir == goal.dir) return cost;
    for (int k = 1; k <= 3; ++k) {
      const int r = row + k * kRowStep[dir], c = col + k * kColStep[dir];
      if (!is_track(r, c)) break;
      push(r, c, dir, cost + 1);
    }
    for (int d = 1; d <= 4; ++d) push(row, col, d, cost + turns(dir, d));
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
