// What the searching generators share: their common arguments, and annealing over boards.
//
//   rows=, cols=   the size before turning; 10 by default
//   steps=         the most boards to try
//   turn=0..8      quarter turns clockwise; 5 to 8 are the mirror images of 1 to 4
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "board.hpp"
#include "kit/generator.hpp"
#include "puzzle.hpp"
#include "random_board.hpp"

namespace marbles {

// A score that nothing can beat, which ends the search.
inline constexpr int kPerfect = 1'000'000;

inline Board turned(Board board, int turn) {
  if (turn > kDirections) {
    Board mirrored = board;
    for (const Cell cell : board.inside()) {
      mirrored[{cell.row, board.cols() - 1 - cell.col}] = board[cell];
    }
    board = std::move(mirrored);
  }
  for (int quarter = 0; quarter < turn % kDirections; ++quarter) {
    Board rotated(board.cols(), board.rows());
    for (const Cell cell : board.inside()) {
      rotated[{cell.col, board.rows() - 1 - cell.row}] = board[cell];
    }
    board = std::move(rotated);
  }
  return board;
}

inline int turn_of(kit::Generator& gen) {
  return gen.integer("turn", 0, 2 * kDirections, 0);
}

// Adds or removes one wall, or moves one piece.
inline void mutate(Puzzle& puzzle, kit::Random& random) {
  const int row = random.between(1, puzzle.rows - 2);
  const int place = row * kMaxSide + random.between(1, puzzle.cols - 2);
  const std::array<int*, 3> pieces = {&puzzle.start[kRedMarble], &puzzle.start[kBlueMarble],
                                      &puzzle.hole};
  for (int* const piece : pieces) {
    if (*piece == place) return std::swap(*piece, *random.pick(pieces));
  }
  if (random.chance(1, 4)) {
    *random.pick(pieces) = place;
    puzzle.wall[place] = false;
  } else {
    puzzle.wall[place] = !puzzle.wall[place];
  }
}

// Returns the best board met. A step may lose up to `heat` points at first, and none at the end.
template <class Score>
Puzzle anneal(Puzzle current, kit::Random& random, int steps, int heat, const Score& score) {
  int current_score = score(current);
  Puzzle best = current;
  int best_score = current_score;
  for (int step = 0; step < steps && best_score < kPerfect; ++step) {
    Puzzle next = current;
    for (int changes = random.between(1, 3); changes > 0; --changes) mutate(next, random);
    const int next_score = score(next);
    const int tolerance = random.between(0, heat * (steps - step) / steps);
    if (next_score < current_score - tolerance) continue;
    current = next;
    current_score = next_score;
    if (current_score > best_score) {
      best = current;
      best_score = current_score;
    }
  }
  return best;
}

// Reads the common arguments, and prints the best board found, even if it falls short of the goal.
template <class Score>
void print_best_board(kit::Generator& gen, int heat, const Score& score) {
  constexpr int kWallPercent = 20;
  const int rows = gen.integer("rows", kMinSide, kMaxSide, kMaxSide);
  const int cols = gen.integer("cols", kMinSide, kMaxSide, kMaxSide);
  const int steps = gen.integer("steps", 0, 1'000'000, 5000);
  const int turn = turn_of(gen);
  const Puzzle first = to_puzzle(random_board(gen.random(), rows, cols, kWallPercent));
  kit::Random search(gen.random().draw(UINT64_MAX));
  gen.line(turned(to_board(anneal(first, search, steps, heat, score)), turn).text());
}

}  // namespace marbles
