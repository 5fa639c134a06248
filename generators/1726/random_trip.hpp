#pragma once

#include <utility>
#include <vector>

#include "grid.hpp"
#include "kit/random.hpp"

namespace robot {

inline Pose random_pose(kit::Random& random, const std::vector<Cell>& cells) {
  const Cell cell = random.pick(cells);
  return {cell, static_cast<Heading>(random.between(1, 4))};
}

inline std::vector<Cell> largest_region(const Grid& grid) {
  std::vector<Cell> largest;
  for (std::vector<Cell>& region : grid.regions()) {
    if (region.size() > largest.size()) largest = std::move(region);
  }
  return largest;
}

// Each cell but one is blocked with the given chance. The trip is in the largest region, so it is
// always possible, and seldom trivial even where the grid falls into many small pieces.
inline Trip random_trip(kit::Random& random, int rows, int cols, int wall_percent) {
  Grid grid(rows, cols);
  std::vector<Cell> may_be_blocked = grid.cells();
  random.take(may_be_blocked);
  for (const Cell cell : may_be_blocked) {
    if (random.chance(wall_percent, 100)) grid.block(cell);
  }

  const std::vector<Cell> largest = largest_region(grid);
  const Pose start = random_pose(random, largest);
  const Pose goal = random_pose(random, largest);
  return {std::move(grid), start, goal};
}

}  // namespace robot
