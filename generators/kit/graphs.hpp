// Trees and graphs for generators. Vertices count from 1.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "error.hpp"
#include "lists.hpp"
#include "random.hpp"
#include "text.hpp"

namespace kit {

using Edge = std::array<int, 2>;
using Edges = std::vector<Edge>;

// For Generator::word().
inline const std::vector<std::string> kTreeShapes = {"random", "path", "star", "caterpillar",
                                                     "binary"};

// The same graph, with its vertices renumbered and its edges reordered. Their directions stay.
inline Edges relabelled_directed(Random& random, int vertices, Edges edges) {
  const std::vector<int> labels = random.permutation(vertices);
  for (Edge& edge : edges) edge = {labels.at(edge[0] - 1), labels.at(edge[1] - 1)};
  random.shuffle(edges);
  return edges;
}

// Also turns each edge either way.
inline Edges relabelled(Random& random, int vertices, Edges edges) {
  edges = relabelled_directed(random, vertices, std::move(edges));
  for (Edge& edge : edges) {
    if (random.chance(1, 2)) std::swap(edge[0], edge[1]);
  }
  return edges;
}

// Edges {parent, child} for the children 2, 3 and so on. A parent is always the smaller.
inline Edges rooted_tree(Random& random, int vertices, std::string_view shape = "random") {
  const auto place = std::find(kTreeShapes.begin(), kTreeShapes.end(), shape);
  if (place == kTreeShapes.end()) {
    throw Error("the shape of a tree is " + detail::quote(shape) + ", but must be one of " +
                detail::comma_separated(kTreeShapes));
  }
  const int spine = shape == "path" ? vertices : (vertices + 1) / 2;
  const auto parent_of = [&](int child) {
    if (shape == "random") return random.between(1, child - 1);
    if (shape == "star") return 1;
    if (shape == "binary") return child / 2;
    return child <= spine ? child - 1 : random.between(1, spine);
  };
  Edges edges;
  for (int child = 2; child <= vertices; ++child) edges.push_back({parent_of(child), child});
  return edges;
}

inline Edges tree(Random& random, int vertices, std::string_view shape = "random") {
  return relabelled(random, vertices, rooted_tree(random, vertices, shape));
}

namespace detail {

// The pairs {a, b} with a < b are numbered from 0, by b and then by a.
inline std::int64_t pairs_among(std::int64_t vertices) {
  return vertices * (vertices - 1) / 2;
}

inline Edge pair_numbered(std::int64_t number, int vertices) {
  int low = 2;
  for (int high = vertices; low < high;) {
    const int middle = low + (high - low) / 2;
    pairs_among(middle) > number ? high = middle : low = middle + 1;
  }
  return {static_cast<int>(number - pairs_among(low - 1)) + 1, low};
}

// Adds pairs that are not among `edges` yet. Those must be in the order of their numbers.
inline Edges with_more_pairs(Random& random, int vertices, std::int64_t count, Edges edges) {
  const auto given = static_cast<std::int64_t>(edges.size());
  if (count < given || count > pairs_among(vertices)) {
    throw Error("such a graph on " + std::to_string(vertices) + " vertices cannot have " +
                std::to_string(count) + " edges: their number " +
                range_rule(given, pairs_among(vertices)));
  }
  std::vector<std::int64_t> ranks =
      distinct(random, count - given, 0, pairs_among(vertices) - given - 1);
  std::sort(ranks.begin(), ranks.end());
  const auto number_of = [](const Edge& edge) { return pairs_among(edge[1] - 1) + edge[0] - 1; };
  std::int64_t skipped = 0;
  for (const std::int64_t rank : ranks) {
    while (skipped < given && number_of(edges[skipped]) <= rank + skipped) ++skipped;
    edges.push_back(pair_numbered(rank + skipped, vertices));
  }
  return edges;
}

}  // namespace detail

// Undirected, without loops or repeated edges.
inline Edges simple_graph(Random& random, int vertices, std::int64_t edges) {
  return relabelled(random, vertices, detail::with_more_pairs(random, vertices, edges, {}));
}

// A simple graph that holds a tree of that shape.
inline Edges connected_graph(Random& random, int vertices, std::int64_t edges,
                             std::string_view shape = "random") {
  Edges spanning = rooted_tree(random, vertices, shape);
  return relabelled(random, vertices,
                    detail::with_more_pairs(random, vertices, edges, std::move(spanning)));
}

// Directed, without cycles or repeated edges.
inline Edges acyclic_graph(Random& random, int vertices, std::int64_t edges) {
  return relabelled_directed(random, vertices,
                             detail::with_more_pairs(random, vertices, edges, {}));
}

}  // namespace kit
