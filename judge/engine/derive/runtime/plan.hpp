// How each site's values are drawn. A Flavour says what kind of input is wanted, and the rules hold
// what it takes to be valid.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "attempt.hpp"

namespace judge::derive {

enum class Order : std::uint8_t {
  usual,  // as the flavour says
  uniform,
  low,
  high,
  extreme,  // at or next to either bound
  narrow,   // near 0
  constant,
  ascending,
  descending,
  consecutive,
  distinct,
  distinct_pair,  // with the site before it, which must be `distinct`
  edge_start,     // these two make a tree, and then further edges without loops or repeats
  edge_end,
  parent,     // one of the earlier items
  symmetric,  // a matrix with the low bound on its diagonal
  shared_sum,
  rationed,  // the low bound as often as `sum_site` says, else the next value
  sampled,   // from the examples; the sites of one line take the same line
  replayed,  // the examples' values, in their order
  tiled,     // a token of the examples, again and again
  copied,    // the tokens that the other site has read, in their order
};

enum class Link : std::uint8_t { none, equal, at_most, below, at_least, above, different };

struct Rule {
  // For a token, the order is that of its letters, and the bounds are those of its length.
  Order order = Order::usual;
  // Sites that are distinct or sorted together take turns. They share the leader's permutation.
  SiteId leader = 0;
  Int turn = 0, turns = 1;
  bool spans_scopes = false;
  bool is_reversed = false;  // an edge, so that it starts at its larger end

  Link link = Link::none;
  SiteId other = 0;
  Int floor = INT64_MIN, cap = INT64_MAX;
  Int headroom = 0;  // kept free below the upper bound
  Int step = 1, remainder = 0;
  Int sum = 0;  // to share, unless a site gives it
  SiteId sum_site = 0;

  std::vector<Int> symbols;  // to draw from; one may stand several times
  std::map<Int, Int> counted;
  std::optional<Int> border;

  bool starts_with_examples = false;  // for a check that some special token is among them

  bool is_size = false;  // of a token, which only a check reveals
  std::optional<Int> cases;
  std::uint64_t salt = 0;

  bool operator==(const Rule&) const = default;
};

using Plan = std::map<SiteId, Rule>;

inline constexpr Int kFullScale = INT64_MAX / 2;

struct Flavour {
  Int scale = kFullScale;  // how far a size may go above its low bound
  Order sizes = Order::high;
  Order singles = Order::high;  // values that are read once
  Order values = Order::uniform;
  // Nested sizes cannot all be large. Without this, the outer ones are.
  bool has_few_cases = false;
  bool has_small_cases = false;
  bool keeps_sizes = false;  // so that only other values are repaired
  std::uint64_t seed = 1;
};

}  // namespace judge::derive
