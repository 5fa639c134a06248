// Rotations and mirror images of a trip, for mistakes that are made in one direction alone.
#pragma once

#include <utility>

#include "grid.hpp"

namespace robot {

inline constexpr int kSymmetries = 8;

// `place` maps cells to those of `image`, and `headings` lists the images of east, west, south and
// north.
template <class Place>
Trip mapped(const Trip& trip, Grid image, Place place, const Heading (&headings)[4]) {
  for (const Cell cell : trip.grid.cells()) {
    if (!trip.grid.is_track(cell)) image.block(place(cell));
  }
  const auto map = [&](Pose pose) {
    return Pose{place(pose.cell), headings[static_cast<int>(pose.heading) - 1]};
  };
  return {std::move(image), map(trip.start), map(trip.goal)};
}

inline Trip turned_clockwise(const Trip& trip) {
  const int rows = trip.grid.rows();
  const auto place = [&](Cell cell) { return Cell{cell.col, rows - 1 - cell.row}; };
  return mapped(trip, Grid(trip.grid.cols(), rows), place,
                {Heading::south, Heading::north, Heading::west, Heading::east});
}

inline Trip mirrored(const Trip& trip) {
  const int cols = trip.grid.cols();
  const auto place = [&](Cell cell) { return Cell{cell.row, cols - 1 - cell.col}; };
  return mapped(trip, Grid(trip.grid.rows(), cols), place,
                {Heading::west, Heading::east, Heading::south, Heading::north});
}

// 1 is the trip itself, 2 to 4 are its rotations, and 5 to 8 those of its mirror image.
inline Trip in_symmetry(Trip trip, int symmetry) {
  if (symmetry > 4) trip = mirrored(trip);
  for (int turns = (symmetry - 1) % 4; turns > 0; --turns) trip = turned_clockwise(trip);
  return trip;
}

}  // namespace robot
