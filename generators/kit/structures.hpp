// Trees, graphs and permutations for validators. Vertices count from 1.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "validator.hpp"

namespace kit {

// Checks edges one at a time, so that a rejection names the line. For lines that hold more than the
// two ends, such as a weight; otherwise read_tree() and read_graph() are shorter.
class GraphCheck {
 public:
  GraphCheck(Validator& in, int vertices)
      : in_(in), vertices_(vertices), above_(vertices + 1), pieces_(vertices) {}

  // Reads "U V", and rejects a loop or an edge that came before, in either direction.
  std::array<int, 2> edge() {
    const int from = in_.integer("an edge's first vertex", 1, vertices_);
    in_.space();
    const int to = in_.integer("an edge's second vertex", 1, vertices_);
    if (from == to) in_.reject("the edge is a loop");
    if (!seen_.insert({std::min(from, to), std::max(from, to)}).second)
      in_.reject("the edge is given twice");
    const int first = root_of(from);
    const int second = root_of(to);
    closed_a_cycle_ = first == second;
    if (!closed_a_cycle_) {
      above_[first] = second;
      --pieces_;
    }
    return {from, to};
  }

  // The same, and rejects an edge that closes a cycle.
  std::array<int, 2> tree_edge() {
    const std::array<int, 2> ends = edge();
    if (closed_a_cycle_) in_.reject("the edge closes a cycle");
    return ends;
  }

  void require_connected() {
    if (pieces_ > 1) in_.reject("the graph is in " + std::to_string(pieces_) + " pieces");
  }

 private:
  int root_of(int vertex) {
    while (above_[vertex] != 0) {
      const int parent = above_[vertex];
      if (above_[parent] != 0) above_[vertex] = above_[parent];
      vertex = parent;
    }
    return vertex;
  }

  Validator& in_;
  int vertices_;
  std::vector<int> above_;  // 0 for the root of a piece
  int pieces_;
  std::set<std::array<int, 2>> seen_;
  bool closed_a_cycle_ = false;
};

// `vertices` - 1 lines "U V".
inline std::vector<std::array<int, 2>> read_tree(Validator& in, int vertices) {
  GraphCheck check(in, vertices);
  std::vector<std::array<int, 2>> edges;
  for (int i = 1; i < vertices; ++i) {
    edges.push_back(check.tree_edge());
    in.newline();
  }
  return edges;
}

enum class Graph : std::uint8_t { simple, connected };

// `count` lines "U V" of an undirected graph without loops or repeated edges.
inline std::vector<std::array<int, 2>> read_graph(Validator& in, int vertices, std::int64_t count,
                                                  Graph kind = Graph::simple) {
  GraphCheck check(in, vertices);
  std::vector<std::array<int, 2>> edges;
  for (std::int64_t i = 0; i < count; ++i) {
    edges.push_back(check.edge());
    in.newline();
  }
  if (kind == Graph::connected) check.require_connected();
  return edges;
}

// One line with each of 1..count once.
inline std::vector<int> read_permutation(Validator& in, std::string_view name, int count) {
  std::vector<int> values = in.integers(name, count, 1, count);
  std::vector<bool> is_seen(count + 1);
  for (const int value : values) {
    if (is_seen[value]) in.reject(std::string(name) + " has " + std::to_string(value) + " twice");
    is_seen[value] = true;
  }
  return values;
}

}  // namespace kit
