#pragma once

#include <unordered_set>
#include <utility>

#include "plan.hpp"

namespace judge::derive {

// The edges of a graph on vertices from 0: first a spanning tree, then others. No edge is a loop,
// and none is repeated while there are unused ones. The smaller end comes first.
class Edges {
 public:
  // Ascending gives a path, low a star, descending a broom, high a binary tree, any other a random
  // tree.
  Edges(Order shape, std::uint64_t key) : shape_(shape), key_(key) {}

  std::pair<Int, Int> next(Int vertices);

 private:
  Int parent_of(Int vertex, Int vertices) const;
  bool claim(Int from, Int to) { return from != to && used_.insert(mix(from, mix(0, to))).second; }

  Order shape_;
  std::uint64_t key_;
  Int count_ = 0;
  Int scanned_ = 0;
  std::unordered_set<std::uint64_t> used_;
};

}  // namespace judge::derive
