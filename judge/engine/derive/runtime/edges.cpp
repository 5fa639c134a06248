#include "edges.hpp"

#include <algorithm>

namespace judge::derive {

Int Edges::parent_of(Int vertex, Int vertices) const {
  switch (shape_) {
    case Order::ascending:
      return vertex - 1;
    case Order::low:
      return 0;
    case Order::descending:
      return std::min(vertex - 1, vertices / 2);
    case Order::high:
      return (vertex - 1) / 2;
    default:
      return static_cast<Int>(mix(key_, vertex) % vertex);
  }
}

std::pair<Int, Int> Edges::next(Int vertices) {
  constexpr int kDrawsBeforeAScan = 8;
  if (++count_ < vertices) return {parent_of(count_, vertices), count_};
  if (vertices < 2) return {0, 0};
  if (count_ == vertices) {
    for (Int vertex = 1; vertex < vertices; ++vertex) claim(parent_of(vertex, vertices), vertex);
  }
  std::pair<Int, Int> edge;
  for (int draw = 0; draw < kDrawsBeforeAScan; ++draw) {
    const std::uint64_t bits = mix(mix(key_, count_), draw);
    edge = std::minmax<Int>(
        {static_cast<Int>(bits % vertices), Range{0, vertices - 1}.at(bits >> 24)});
    if (claim(edge.first, edge.second)) return edge;
  }
  // Once the graph is complete, a directed one still has the edges that lead back.
  for (; scanned_ / vertices < 2 * vertices; ++scanned_) {
    const Int from = scanned_ / vertices % vertices;
    const Int to = scanned_ % vertices;
    const bool leads_back = scanned_ / vertices >= vertices;
    if ((from > to) == leads_back && claim(from, to)) return {from, to};
  }
  return edge.first == edge.second ? std::pair<Int, Int>(0, 1) : edge;
}

}  // namespace judge::derive
