// Tries sequences of tilts depth first, remembering no positions, and moves the marbles one cell
// at a time on a flat copy of the board.
//
// Of two tilts in a row along one axis the first is wasted: the marbles stay in the same order in
// the same stretches between walls and hole, so the second alone ends in the same way. Shortest
// wins therefore alternate between the axes, which leaves 4 * 2^9 sequences.

#include <algorithm>
#include <iostream>
#include <string>

namespace {

constexpr int kTooMany = 11;
constexpr int kGone = -1;

struct Puzzle {
  std::string cells;
  int width = 0;

  // Moves a marble by one cell if it can go, and says whether it did.
  bool nudge(int& marble, int other, int offset) const {
    if (marble == kGone) return false;
    const int target = marble + offset;
    if (cells[target] == '#' || target == other) return false;
    marble = cells[target] == 'O' ? kGone : target;
    return true;
  }

  // The length of the best win whose tilt number `turn` is along the axis, or kTooMany.
  // `stride` is the distance in `cells` between neighbours on that axis.
  int shortest_win(int red_before, int blue_before, int stride, int turn) const {
    if (turn == kTooMany) return kTooMany;
    int best = kTooMany;
    for (const int offset : {-stride, stride}) {
      int red = red_before;
      int blue = blue_before;
      while (nudge(red, blue, offset) || nudge(blue, red, offset)) {
      }
      if (blue == kGone || (red == red_before && blue == blue_before)) continue;
      if (red == kGone) return turn;
      best = std::min(best, shortest_win(red, blue, stride == 1 ? width : 1, turn + 1));
    }
    return best;
  }
};

}  // namespace

int main() {
  Puzzle puzzle;
  int height = 0;
  std::cin >> height >> puzzle.width;
  puzzle.cells.resize(height * puzzle.width);
  for (char& cell : puzzle.cells) std::cin >> cell;

  const int red = static_cast<int>(puzzle.cells.find('R'));
  const int blue = static_cast<int>(puzzle.cells.find('B'));
  const int best = std::min(puzzle.shortest_win(red, blue, 1, 1),
                            puzzle.shortest_win(red, blue, puzzle.width, 1));
  std::cout << (best == kTooMany ? -1 : best) << '\n';
  return 0;
}
