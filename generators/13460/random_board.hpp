#pragma once

#include <vector>

#include "board.hpp"
#include "kit/random.hpp"

namespace marbles {

// The pieces lie anywhere inside, and each other cell is a wall with the given chance.
// A size too small for the pieces grows along its longer side: to 3x5, or from 4x3 to 5x3.
inline Board random_board(kit::Random& random, int rows, int cols, int wall_percent) {
  while (!holds_the_pieces(rows, cols)) ++(rows > cols ? rows : cols);

  Board board(rows, cols);
  std::vector<Cell> vacant = board.inside();
  for (const char piece : {kRed, kHole, kBlue}) board[random.take(vacant)] = piece;
  for (const Cell cell : vacant) board[cell] = random.chance(wall_percent, 100) ? kWall : kEmpty;
  return board;
}

}  // namespace marbles
