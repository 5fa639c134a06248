// Shows the shortest win on a board, or why the answer is -1.
// Usage: explainer text|svg LANGUAGE VERSION < input

// A contestant waits for this to compile, which takes far longer than any run.
#ifndef __clang__
#pragma GCC optimize("O0")
#endif

#include <cstdio>
#include <cstdlib>
#include <string>

#include "game.hpp"
#include "picture.hpp"
#include "text.hpp"
#include "words.hpp"

namespace {

Board read_board() {
  Board board;
  if (std::scanf("%d %d", &board.rows, &board.cols) != 2) std::exit(1);
  for (char cell = 0; std::scanf(" %c", &cell) == 1;) board.cells += cell;
  board.hole = static_cast<int>(board.cells.find('O'));
  board.start = {static_cast<int>(board.cells.find('R')), static_cast<int>(board.cells.find('B'))};
  board.cells[board.start.red] = board.cells[board.start.blue] = '.';
  return board;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string format = argc > 1 ? argv[1] : "text";
  const Words words{.korean = argc > 2 && std::string(argv[2]) == "ko"};
  const Board board = read_board();
  const Play play = Search(board).best_play();
  if (format == "text") std::fputs(as_text(board, play, words).c_str(), stdout);
  if (format == "svg") Picture(board, play, words).print();
}
