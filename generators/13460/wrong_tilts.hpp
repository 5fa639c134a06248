// Models of the ways in which solutions get one tilt wrong, or skip it.
#pragma once

#include <cstdlib>

#include "puzzle.hpp"

namespace marbles {

// A tilt about to be made. A model returns the state after it, or `before` to skip it.
struct Move {
  const Puzzle& puzzle;
  State before;
  int direction;
  // Which form of the mistake this is. Unless a model says otherwise, the marble that it affects.
  int form;

  State correct() const { return puzzle.tilt(before, direction); }
  int step() const { return kSteps[direction]; }
  int front() const { return Puzzle::front_marble(before, direction); }
  int alone(int marble) const { return puzzle.roll(before[marble], direction); }
  bool adjacent() const { return std::abs(before[0] - before[1]) == std::abs(step()); }
  bool both_drop() const { return alone(0) == puzzle.hole && alone(1) == puzzle.hole; }
  bool collide() const { return alone(0) == alone(1) && !both_drop(); }
  bool in_one_line() const {
    return direction % 2 == 0 ? before[0] % kMaxSide == before[1] % kMaxSide
                              : before[0] / kMaxSide == before[1] / kMaxSide;
  }
  State with(int marble, int place) const {
    State after = correct();
    after[marble] = place;
    return after;
  }
};

namespace wrong {

inline State rolls_over_hole(const Move& move) {
  if (move.alone(move.form) != move.puzzle.hole) return move.correct();
  int place = move.puzzle.hole;
  while (!move.puzzle.wall[place + move.step()]) place += move.step();
  return move.with(move.form, place);
}

// The marble rolls first even when it is behind.
inline State fixed_order(const Move& move) {
  return move.puzzle.roll_in_order(move.before, move.direction, move.form);
}

// In the next two, form / 2 says whether the marbles start side by side.
inline bool meets_in_form(const Move& move) {
  return move.collide() && move.front() == move.form % 2 && move.adjacent() == (move.form >= 2);
}

inline State share_a_cell(const Move& move) {
  return meets_in_form(move) ? State{move.alone(0), move.alone(1)} : move.correct();
}

inline State wrong_one_steps_back(const Move& move) {
  const State after = move.correct();
  return meets_in_form(move) ? State{after[1], after[0]} : after;
}

// The rear marble is put right behind the front one, though a wall lies between them.
inline State collide_through_wall(const Move& move) {
  const State after = move.correct();
  if (!move.in_one_line() || move.front() != move.form || move.puzzle.drops_red(after) ||
      move.puzzle.drops_blue(after)) {
    return after;
  }
  const int behind = after[move.form] - move.step();
  return move.puzzle.wall[behind] ? after : move.with(1 - move.form, behind);
}

// Both drop, and it counts as a win. Form % 2 is the front marble; form / 2, whether they touch.
inline State both_drop_wins(const Move& move) {
  const bool wins =
      move.both_drop() && move.front() == move.form % 2 && move.adjacent() == (move.form >= 2);
  return wins ? move.with(kBlueMarble, kNowhere) : move.correct();
}

// Blue drops alone and play goes on: without it (form 0), or with it before the hole or in its
// old place.
inline State blue_drop_forgiven(const Move& move) {
  const State after = move.correct();
  if (!move.puzzle.drops_blue(after) || move.puzzle.drops_red(after)) return after;
  const State places = {move.puzzle.hole - move.step(), move.before[kBlueMarble]};
  return move.with(kBlueMarble, move.form == 0 ? kNowhere : places[move.form - 1]);
}

// A win is refused when blue is in the same line: behind a wall (form 0), or beyond the hole.
inline State blue_in_line_loses(const Move& move) {
  const bool refused = move.in_one_line() && move.front() == move.form;
  return refused && move.puzzle.drops_red(move.correct()) ? move.before : move.correct();
}

// The tilt is never tried, because the one that is 1 + form quarter turns away drops blue.
inline State gives_up(const Move& move, bool red_drops_too) {
  const State other = move.puzzle.tilt(move.before, (move.direction + 1 + move.form) % kDirections);
  const bool skipped =
      move.puzzle.drops_blue(other) && move.puzzle.drops_red(other) == red_drops_too;
  return skipped ? move.before : move.correct();
}

inline State gives_up_after_blue(const Move& move) {
  return gives_up(move, false);
}

inline State gives_up_after_both(const Move& move) {
  return gives_up(move, true);
}

inline State skips_if_still(const Move& move) {
  const State after = move.correct();
  return after[move.form] == move.before[move.form] ? move.before : after;
}

// The marble counts as stuck when the other one is just ahead.
inline State skips_if_touching(const Move& move) {
  return move.adjacent() && move.front() != move.form ? move.before : move.correct();
}

// The letter left where marble form / 2 started stops marble form % 2.
inline State start_cell_blocks(const Move& move) {
  const int marble = move.form % 2;
  const int stop =
      move.puzzle.roll(move.before[marble], move.direction, move.puzzle.start[move.form / 2]);
  const bool too_soon = (move.correct()[marble] - stop) * move.step() > 0;
  return too_soon ? move.with(marble, stop) : move.correct();
}

// The rolling loop is one short of crossing the largest board.
inline State short_roll(const Move& move) {
  const State after = move.correct();
  const bool crosses = after[move.form] - move.before[move.form] == (kMaxSide - 3) * move.step();
  return crosses ? move.with(move.form, after[move.form] - move.step()) : after;
}

// The tilt ends as soon as red drops or rests (form 0), or blue rests, with the other still
// rolling.
inline State ends_with_first_to_rest(const Move& move) {
  const State after = move.correct();
  const int other = 1 - move.form;
  const int cells = (after[move.form] - move.before[move.form]) / move.step() + 1;
  const int stop = move.before[other] + cells * move.step();
  return (after[other] - stop) * move.step() > 0 ? move.with(other, stop) : after;
}

}  // namespace wrong
}  // namespace marbles
