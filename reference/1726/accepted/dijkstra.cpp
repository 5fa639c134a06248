// Dijkstra's algorithm over whole legs of a route instead of single commands, from the goal back
// to the start. A straight leg of k cells costs ceil(k / 3); a corner costs its quarter turns.

#include <climits>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

namespace {

// The floor is one array with a blocked margin. A node is 4 * square + bearing, where bearings go
// clockwise from north.
int read_node(int width) {
  constexpr int kBearingOfCode[] = {-1, 1, 3, 2, 0};
  int y = 0;
  int x = 0;
  int code = 0;
  std::cin >> y >> x >> code;
  return 4 * (y * width + x) + kBearingOfCode[code];
}

int cheapest_route(const std::vector<int>& blocked, int width, int source, int target) {
  const int forward[] = {-width, 1, width, -1};
  std::vector<int> cost_to_target(4 * blocked.size(), INT_MAX);
  using CostAndNode = std::pair<int, int>;
  std::priority_queue<CostAndNode, std::vector<CostAndNode>, std::greater<>> heap;

  const auto offer = [&](int node, int cost) {
    if (cost >= cost_to_target[node]) return;
    cost_to_target[node] = cost;
    heap.emplace(cost, node);
  };

  offer(target, 0);
  while (!heap.empty() && heap.top().second != source) {
    const auto [cost, node] = heap.top();
    heap.pop();
    if (cost > cost_to_target[node]) continue;

    const int square = node / 4;
    const int bearing = node % 4;
    for (int clockwise = 1; clockwise < 4; ++clockwise) {
      offer(4 * square + (bearing + clockwise) % 4, cost + (clockwise == 2 ? 2 : 1));
    }
    for (int length = 1; blocked[square - length * forward[bearing]] == 0; ++length) {
      offer(node - 4 * length * forward[bearing], cost + (length + 2) / 3);
    }
  }
  return cost_to_target[source];
}

}  // namespace

int main() {
  int m = 0;
  int n = 0;
  std::cin >> m >> n;
  const int width = n + 2;
  std::vector<int> blocked((m + 2) * width, 1);
  for (int y = 1; y <= m; ++y) {
    for (int x = 1; x <= n; ++x) std::cin >> blocked[y * width + x];
  }
  const int source = read_node(width);
  const int target = read_node(width);
  std::cout << cheapest_route(blocked, width, source, target) << '\n';
  return 0;
}
