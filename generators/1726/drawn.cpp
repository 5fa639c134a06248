// drawn [trip=NAME] [symmetry=1..8] SEED
// Traps that take a long search to find. In its eight symmetries, each catches a rare mistake in
// many orders of commands, even when the mistake is made in one direction alone.

#include <algorithm>
#include <string>
#include <vector>

#include "grid.hpp"
#include "kit/generator.hpp"
#include "symmetry.hpp"

namespace {

using enum robot::Heading;

struct Drawing {
  std::string name;
  std::vector<std::string> rows;  // # is a wall, S the start, and G the goal
  robot::Heading start, goal;
};

std::vector<Drawing> drawings() {
  return {
      // The second turn is skipped when the first leads to a state that was queued.
      {"turn-1",
       {"G...#.",  //
        "....#.",  //
        "..#...",  //
        "......",  //
        "#.....",  //
        ".....S",  //
        "......"},
       east,
       east},
      {"turn-2",
       {".#....",  //
        "....#.",  //
        "...#.G",  //
        "#.S..#",  //
        ".##..."},
       west,
       west},
      // The same, for a state that has left the queue.
      {"turn-3",
       {"..#G..",  //
        ".#....",  //
        "#..#.#",  //
        ".....#",  //
        "S....."},
       north,
       east},
      {"turn-4",
       {"S..##",  //
        "....#",  //
        "....#",  //
        ".#...",  //
        ".....",  //
        ".#..G",  //
        ".#..."},
       south,
       west},
      // Go 2 is skipped when Go 3 leads to a state that has left the queue.
      {"go",
       {"#..G.#.",  //
        ".......",  //
        "#.....#",  //
        "..#....",  //
        "#..#.#.",  //
        ".....S.",  //
        "..###.."},
       west,
       east},
  };
}

robot::Trip trip_of(const Drawing& drawing) {
  const robot::Grid open(static_cast<int>(drawing.rows.size()),
                         static_cast<int>(drawing.rows[0].size()));
  robot::Trip trip{open, {}, {}};
  for (const robot::Cell cell : open.cells()) {
    const char mark = drawing.rows[cell.row][cell.col];
    if (mark == '#') trip.grid.block(cell);
    if (mark == 'S') trip.start = {cell, drawing.start};
    if (mark == 'G') trip.goal = {cell, drawing.goal};
  }
  return trip;
}

void generate(kit::Generator& gen) {
  const std::vector<Drawing> all = drawings();
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Drawing& one : all) names.push_back(one.name);
  const auto name = std::find(names.begin(), names.end(), gen.word("trip", names));
  const Drawing& drawing = all[name - names.begin()];
  const int symmetry = gen.integer("symmetry", 1, robot::kSymmetries);
  gen.line(robot::in_symmetry(trip_of(drawing), symmetry).text());
}

}  // namespace

int main(int argc, char** argv) {
  return kit::run_generator(argc, argv, generate);
}
