// Ways to take part of an input away, guessed from its shape: a number that equals how many rows or
// columns follow is probably their count. A wrong guess costs one run of the validator.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/stress/table.hpp"

namespace judge {

// A run of like things that can be made shorter.
struct Axis {
  enum class Kind : std::uint8_t {
    rows,
    columns,
    square,      // rows and columns with one count
    tree_edges,  // one line fewer than the count; dropping one joins its ends
    labels,      // numbers up to the count, such as vertices, that have no line or column
    section,     // one of several tests in a file, which goes whole
  };
  Kind kind = Kind::rows;
  std::optional<Place> count;
  std::size_t first_line = 0;
  std::size_t end_line = 0;
  std::size_t length = 0;
};

// Drops `size` items of an axis.
struct Cut {
  Axis axis;
  std::size_t start = 0;
  std::size_t size = 1;
  // A bit for each position in the other lines that is taken to hold an item's number, and follows
  // that item.
  unsigned renumbered = 0;

  Table applied_to(Table table) const;
};

// The likeliest first: large before small, with the usual renumbering before the others.
std::vector<Cut> cuts_of(const Table& table);
// Only the cuts of one item, with the usual renumbering.
std::vector<Cut> small_cuts_of(const Table& table);

}  // namespace judge
