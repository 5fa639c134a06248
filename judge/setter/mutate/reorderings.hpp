// Other orders for a C or C++ source's tables and statements. A mistake that the tests catch in one
// order of search may pass them in another.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "setter/mutate/mutations.hpp"

namespace judge {

// A mutation that only moves pieces of the source.
struct Reordering {
  struct Move {
    std::size_t from, size, to;
  };

  Mutation mutation;
  std::vector<Move> moves;
};

// Each item holds the other orders of one thing, the least like the source first: of a table and
// those declared beside it, or of two statements. Some change what the program does.
std::vector<std::vector<Reordering>> reorderings_of(std::string_view source);

// `change` is one of mutations_of(), or the first order of an item above. Nothing if the reordering
// takes apart what it changes.
std::optional<Mutation> combined(std::string_view source, const Mutation& change,
                                 const Reordering& reordering);

}  // namespace judge
