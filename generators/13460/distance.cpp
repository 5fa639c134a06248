// distance goal=GOAL [moves=1..100] [the arguments in search.hpp] SEED
// Searches for a board by the length of its shortest win, with no limit on moves.
//
//   exact         the win takes `moves` moves
//   few-states    the same, and a search meets as few states as possible on the way
//   many-states   the same, with as many as possible
//   longest       the win takes as many moves as possible
//   unsolvable    there is no win, though red could reach the hole but for blue; many states
//   crowded       no win within the limit, and as many states within it as possible
//   single-line   the win takes `moves` moves, at most 12, and there is no other line of play

#include <cstdlib>
#include <string>

#include "kit/generator.hpp"
#include "puzzle.hpp"
#include "search.hpp"

namespace marbles {
namespace {

// Negative until the win takes the wanted number of moves, then 0.
int closeness(Solution solution, int moves) {
  return -std::abs(solution.moves - moves);
}

// Asking for this lets `turn` decide the direction of the last move.
bool can_end_upwards(const Puzzle& puzzle, int moves) {
  Marks seen;
  const auto tilt = [&](State state, int direction) {
    const State next = puzzle.tilt(state, direction);
    return direction != 0 && puzzle.drops_red(next) ? state : next;
  };
  const auto is_new = [&](State state) { return seen.insert(pair_key(state)); };
  return explore(puzzle, moves, tilt, is_new).moves == moves;
}

bool red_wins_alone(Puzzle puzzle) {
  puzzle.start[kBlueMarble] = kNowhere;
  return solve(puzzle, kMoveLimit).moves != kNoWin;
}

void search_exact(kit::Generator& gen, int moves) {
  print_best_board(gen, 1, [&](const Puzzle& puzzle) {
    const int score = closeness(solve(puzzle, kStates), moves);
    return score == 0 && can_end_upwards(puzzle, moves) ? kPerfect : score;
  });
}

// Any board with a win of the wanted length outscores all without; `merit` ranks the former.
template <class Merit>
void search_ranked(kit::Generator& gen, int moves, int heat, const Merit& merit) {
  print_best_board(gen, heat, [&](const Puzzle& puzzle) {
    const Solution solution = solve(puzzle, kStates);
    if (solution.moves != moves) return closeness(solution, moves) * 10;
    return (can_end_upwards(puzzle, moves) ? 4 : 3) * kStates + merit(puzzle, solution);
  });
}

int few_states(const Puzzle& puzzle, Solution solution) {
  // With one state at the last depth, that state comes first whatever the order of directions.
  const int last_depth =
      solve(puzzle, solution.moves - 1).states - solve(puzzle, solution.moves - 2).states;
  return -solution.states - 3 * last_depth;
}

int many_states(const Puzzle& /*puzzle*/, Solution solution) {
  return solution.states;
}

int length_score(const Puzzle& puzzle) {
  return solve(puzzle, kStates).moves;
}

int unsolvable_score(const Puzzle& puzzle) {
  const Solution solution = solve(puzzle, kStates);
  return solution.moves == kNoWin && red_wins_alone(puzzle) ? solution.states : 0;
}

int crowded_score(const Puzzle& puzzle) {
  const Solution solution = solve(puzzle, kMoveLimit);
  return solution.moves == kNoWin ? solution.states : 0;
}

// Red climbs a staircase to the right and up. Blue waits in a dead end to the right of the hole, so
// tilting left loses. Even a search without marks then meets the win first of all at its depth,
// if it tries right first and up before down. Each order of directions is one turn of this.
Board single_line(int moves) {
  const int rights = (moves + 1) / 2;
  if (rights + 4 > kMaxSide) throw kit::Error("a single line of play has at most 12 moves");
  Board board(moves / 2 + 3, rights + 4);
  Cell cell{board.rows() - 2, 1};
  for (int move = 0; move < moves; ++move) {
    board[cell] = move == 0 ? kRed : kEmpty;
    cell = move % 2 == 0 ? Cell{cell.row, cell.col + 1} : Cell{cell.row - 1, cell.col};
  }
  board[cell] = kHole;
  board[{cell.row, cell.col + 1}] = kBlue;
  return board;
}

void generate(kit::Generator& gen) {
  const std::string goal = gen.word("goal", {"exact", "few-states", "many-states", "longest",
                                             "unsolvable", "crowded", "single-line"});
  const int moves = gen.integer("moves", 1, 100, kMoveLimit);
  if (goal == "exact") search_exact(gen, moves);
  if (goal == "few-states") search_ranked(gen, moves, 3, few_states);
  if (goal == "many-states") search_ranked(gen, moves, 20, many_states);
  if (goal == "longest") print_best_board(gen, 6, length_score);
  if (goal == "unsolvable") print_best_board(gen, 20, unsolvable_score);
  if (goal == "crowded") print_best_board(gen, 40, crowded_score);
  if (goal == "single-line") gen.line(turned(single_line(moves), turn_of(gen)).text());
}

}  // namespace
}  // namespace marbles

int main(int argc, char** argv) {
  return kit::run_generator(argc, argv, marbles::generate);
}
