// Models of the ways in which solutions take a new state for one that they have seen.
#pragma once

#include <algorithm>
#include <array>

#include "puzzle.hpp"

namespace marbles {

// A state that a search has reached. A model marks it, and says whether it seems new.
struct Visit {
  const Puzzle& puzzle;
  Marks& marks;
  State state;
  // Which form of the mistake this is.
  int form;

  int row(int marble) const { return state[marble] / kMaxSide; }
  int col(int marble) const { return state[marble] % kMaxSide; }
};

namespace wrong {

// Only red is remembered (form 0), or only blue; or each apart, and both or either must be new.
inline bool marks_per_marble(const Visit& visit) {
  const bool red = visit.marks.insert(visit.state[kRedMarble]);
  const bool blue = visit.marks.insert(kPlaces + visit.state[kBlueMarble]);
  return std::array{red, blue, red && blue, red || blue}[visit.form];
}

inline bool marks_ignore_colour(const Visit& visit) {
  const auto [low, high] = std::minmax(visit.state[0], visit.state[1]);
  return visit.marks.insert(pair_key({low, high}));
}

// One of the four coordinates is left out.
inline bool marks_lack_coordinate(const Visit& visit) {
  State state = visit.state;
  const int marble = visit.form % 2;
  state[marble] = visit.form < 2 ? visit.row(marble) : visit.col(marble);
  return visit.marks.insert(pair_key(state));
}

// The places are packed into one number that is too small for them.
inline bool marks_badly_hashed(const Visit& visit) {
  const auto [red, blue] = visit.state;
  const State diagonals = {visit.row(0) + visit.col(0), visit.row(1) + visit.col(1)};
  const std::array keys = {red + blue,      red ^ blue,      red * blue,
                           red * 10 + blue, blue * 10 + red, pair_key(diagonals)};
  return visit.marks.insert(keys[visit.form]);
}

// A cell's number is row * rows + col (form 0), which a wide board shows, or col * cols + row.
inline bool marks_with_wrong_stride(const Visit& visit) {
  const Puzzle& puzzle = visit.puzzle;
  const auto number = [&](int marble) {
    return visit.form == 0 ? visit.row(marble) * puzzle.rows + visit.col(marble)
                           : visit.col(marble) * puzzle.cols + visit.row(marble);
  };
  return visit.marks.insert(pair_key({number(0), number(1)}));
}

}  // namespace wrong
}  // namespace marbles
