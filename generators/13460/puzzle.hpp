// The rules of the game, on a flat board that a search can copy and solve many times a millisecond.
#pragma once

#include <array>
#include <bitset>

#include "board.hpp"

namespace marbles {

inline constexpr int kMoveLimit = 10;
inline constexpr int kPlaces = kMaxSide * kMaxSide;
// No shortest win repeats a state, so none is this long.
inline constexpr int kStates = kPlaces * kPlaces;
inline constexpr int kNoWin = -1;

// A place is row * kMaxSide + col. The directions go clockwise: up, right, down, left.
inline constexpr int kDirections = 4;
inline constexpr std::array<int, kDirections> kSteps = {-kMaxSide, 1, kMaxSide, -1};
// A corner of the border, where no marble can be in anybody's way.
inline constexpr int kNowhere = 0;

// The places of the marbles.
using State = std::array<int, 2>;
inline constexpr int kRedMarble = 0;
inline constexpr int kBlueMarble = 1;

struct Puzzle {
  int rows = 0;
  int cols = 0;
  std::array<bool, kPlaces> wall{};
  int hole = kNowhere;
  State start{};

  bool drops_red(State state) const { return state[kRedMarble] == hole; }
  bool drops_blue(State state) const { return state[kBlueMarble] == hole; }

  // Where one marble ends: in the hole, or before a wall or the obstacle.
  int roll(int place, int direction, int obstacle = kNowhere) const {
    if (place == kNowhere) return place;
    const int step = kSteps[direction];
    if (obstacle == hole) obstacle = kNowhere;
    while (place != hole && !wall[place + step] && place + step != obstacle) place += step;
    return place;
  }

  State roll_in_order(State state, int direction, int first) const {
    state[first] = roll(state[first], direction, state[1 - first]);
    state[1 - first] = roll(state[1 - first], direction, state[first]);
    return state;
  }

  static int front_marble(State state, int direction) {
    const bool red_leads = (state[kRedMarble] - state[kBlueMarble]) * kSteps[direction] > 0;
    return red_leads ? kRedMarble : kBlueMarble;
  }

  State tilt(State state, int direction) const {
    return roll_in_order(state, direction, front_marble(state, direction));
  }
};

inline Puzzle to_puzzle(Board board) {
  Puzzle puzzle{.rows = board.rows(), .cols = board.cols()};
  puzzle.wall.fill(true);
  for (const Cell cell : board.inside()) {
    const int place = cell.row * kMaxSide + cell.col;
    puzzle.wall[place] = board[cell] == kWall;
    if (board[cell] == kHole) puzzle.hole = place;
    if (board[cell] == kRed) puzzle.start[kRedMarble] = place;
    if (board[cell] == kBlue) puzzle.start[kBlueMarble] = place;
  }
  return puzzle;
}

inline Board to_board(const Puzzle& puzzle) {
  Board board(puzzle.rows, puzzle.cols);
  for (const Cell cell : board.inside()) {
    const int place = cell.row * kMaxSide + cell.col;
    if (!puzzle.wall[place]) board[cell] = kEmpty;
    if (place == puzzle.hole) board[cell] = kHole;
    if (place == puzzle.start[kRedMarble]) board[cell] = kRed;
    if (place == puzzle.start[kBlueMarble]) board[cell] = kBlue;
  }
  return board;
}

// A set of numbers below kStates.
class Marks {
 public:
  bool contains(int key) const { return marks_[key]; }

  // True if the key is new.
  bool insert(int key) {
    if (marks_[key]) return false;
    marks_[key] = true;
    return true;
  }

 private:
  std::bitset<kStates> marks_;
};

inline int pair_key(State state) {
  return state[kRedMarble] * kPlaces + state[kBlueMarble];
}

struct Solution {
  int moves;   // or kNoWin
  int states;  // those met before the search ended
};

// Breadth-first search under any rules: `tilt(state, direction)` gives the next state, and
// `is_new(state)` marks one as seen.
template <class Tilt, class IsNew>
Solution explore(const Puzzle& puzzle, int limit, const Tilt& tilt, const IsNew& is_new) {
  std::array<State, kStates> queue;
  int size = 0;
  is_new(puzzle.start);
  queue[size++] = puzzle.start;
  for (int moves = 1, head = 0; moves <= limit && head < size; ++moves) {
    for (const int level_end = size; head < level_end; ++head) {
      for (int direction = 0; direction < kDirections; ++direction) {
        const State next = tilt(queue[head], direction);
        if (puzzle.drops_blue(next)) continue;
        if (puzzle.drops_red(next)) return {moves, size};
        if (is_new(next)) queue[size++] = next;
      }
    }
  }
  return {kNoWin, size};
}

inline Solution solve(const Puzzle& puzzle, int limit) {
  Marks seen;
  return explore(
      puzzle, limit, [&](State state, int direction) { return puzzle.tilt(state, direction); },
      [&](State state) { return seen.insert(pair_key(state)); });
}

}  // namespace marbles
