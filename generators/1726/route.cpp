// route [shape=open|scatter|serpentine|spiral|stairs|maze|rooms] [rows=1..100] [cols=1..100]
//       [walls=0..100] [room=2..20] [symmetry=1..8] SEED
// A long trip, from one end of a shape to the other. `walls` is the percentage of blocked cells in
// `scatter` and `rooms`, and of the walls that `maze` keeps. `room` is the side of a room.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "grid.hpp"
#include "kit/generator.hpp"
#include "random_trip.hpp"
#include "symmetry.hpp"

namespace {

using robot::Cell;
using robot::Grid;

constexpr Cell kClockwiseSteps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

Cell moved(Cell cell, Cell step, int times = 1) {
  return {cell.row + times * step.row, cell.col + times * step.col};
}

bool is_wall(const Grid& grid, Cell cell) {
  return cell.row >= 0 && cell.row < grid.rows() && cell.col >= 0 && cell.col < grid.cols() &&
         !grid.is_track(cell);
}

Grid solid(int rows, int cols) {
  Grid grid(rows, cols);
  for (const Cell cell : grid.cells()) grid.block(cell);
  return grid;
}

Grid serpentine(int rows, int cols) {
  Grid grid(rows, cols);
  for (const Cell cell : grid.cells()) {
    const int gap = cell.row % 4 == 1 ? cols - 1 : 0;
    if (cell.row % 2 == 1 && cell.col != gap) grid.block(cell);
  }
  return grid;
}

Grid spiral(int rows, int cols) {
  Grid grid = solid(rows, cols);
  Cell at{0, 0};
  grid.open(at);
  for (int leg = 0; leg < rows + cols; ++leg) {
    const Cell step = kClockwiseSteps[leg % 4];
    while (is_wall(grid, moved(at, step)) && !grid.is_track(moved(at, step, 2))) {
      at = moved(at, step);
      grid.open(at);
    }
  }
  return grid;
}

// Every third diagonal is a wall, open at alternate ends. Two cells in three are then on the route
// and nearly each costs a Go and a turn, so the answer exceeds the number of cells.
Grid stairs(int rows, int cols) {
  Grid grid(rows, cols);
  for (const Cell cell : grid.cells()) {
    const int diagonal = cell.col - cell.row + rows - 1;
    const bool is_gap = diagonal % 2 == 0 ? cell.row == 0 || cell.col == 0
                                          : cell.row == rows - 1 || cell.col == cols - 1;
    if (diagonal % 3 == 2 && !is_gap) grid.block(cell);
  }
  return grid;
}

// A depth-first maze. The walls that it then loses make loops, and so routes that compete.
Grid maze(kit::Random& random, int rows, int cols, int kept_percent) {
  Grid grid = solid(rows, cols);
  std::vector<Cell> path{{0, 0}};
  grid.open(path.back());
  while (!path.empty()) {
    const Cell at = path.back();
    std::vector<Cell> steps;
    for (const Cell step : kClockwiseSteps) {
      if (is_wall(grid, moved(at, step, 2))) steps.push_back(step);
    }
    if (steps.empty()) {
      path.pop_back();
      continue;
    }
    const Cell step = random.pick(steps);
    grid.open(moved(at, step));
    grid.open(moved(at, step, 2));
    path.push_back(moved(at, step, 2));
  }
  for (const Cell cell : grid.cells()) {
    if (!grid.is_track(cell) && !random.chance(kept_percent, 100)) grid.open(cell);
  }
  return grid;
}

// Scatters walls, then clears some until `entry` leads to `exit`.
Grid passable_room(kit::Random& random, Grid room, int wall_percent, Cell entry, Cell exit) {
  std::vector<Cell> walls;
  for (const Cell cell : room.cells()) {
    if (cell == entry || cell == exit || !random.chance(wall_percent, 100)) continue;
    room.block(cell);
    walls.push_back(cell);
  }
  const auto is_passable = [&] {
    const std::vector<Cell> region = room.region_of(entry);
    return std::find(region.begin(), region.end(), exit) != region.end();
  };
  while (!is_passable()) room.open(random.take(walls));
  return room;
}

// Small rooms in series, with one door from each to the next. One miscounted room changes the
// total, so a single test does the work of hundreds of small ones.
Grid rooms(kit::Random& random, int rows, int cols, int side, int wall_percent) {
  side = std::min({side, rows, cols});
  const int pitch = side + 1;
  const int across = (cols + 1) / pitch;
  const int count = across * ((rows + 1) / pitch);

  Grid grid = solid(rows, cols);
  Cell corner{0, 0};
  Cell entry{0, 0};
  for (int number = 0; number < count; ++number) {
    const int along = random.between(0, side - 1);
    Cell step{0, number / across % 2 == 0 ? 1 : -1};
    Cell exit{along, step.col == 1 ? side - 1 : 0};
    if (number % across == across - 1) {
      step = {1, 0};
      exit = {side - 1, along};
    }
    const Grid room = passable_room(random, Grid(side, side), wall_percent, entry, exit);
    for (const Cell cell : room.region_of(entry)) grid.open(moved(corner, cell));
    if (number + 1 < count) grid.open(moved(moved(corner, exit), step));
    corner = moved(corner, step, pitch);
    entry = moved(exit, step, 1 - side);
  }
  return grid;
}

// The cell farthest from any other is an end, and the one farthest from that is the other end.
robot::Trip end_to_end(kit::Random& random, Grid grid, Cell on_route) {
  const Cell last = grid.region_of(on_route).back();
  const Cell first = grid.region_of(last).back();
  const robot::Pose start = robot::random_pose(random, {first});
  const robot::Pose goal = robot::random_pose(random, {last});
  return {std::move(grid), start, goal};
}

void generate(kit::Generator& gen) {
  const std::string shape =
      gen.word("shape", {"open", "scatter", "serpentine", "spiral", "stairs", "maze", "rooms"});
  const int rows = gen.integer("rows", 1, robot::kMaxSide, robot::kMaxSide);
  const int cols = gen.integer("cols", 1, robot::kMaxSide, robot::kMaxSide);
  const int wall_percent = gen.integer("walls", 0, 100, 25);
  const int room_side = gen.integer("room", 2, 20, 6);
  const int symmetry = gen.integer("symmetry", 1, robot::kSymmetries);
  kit::Random& random = gen.random();

  Grid grid(rows, cols);
  if (shape == "scatter") grid = robot::random_trip(random, rows, cols, wall_percent).grid;
  if (shape == "serpentine") grid = serpentine(rows, cols);
  if (shape == "spiral") grid = spiral(rows, cols);
  if (shape == "stairs") grid = stairs(rows, cols);
  if (shape == "maze") grid = maze(random, rows, cols, wall_percent);
  if (shape == "rooms") grid = rooms(random, rows, cols, room_side, wall_percent);

  const Cell on_route = robot::largest_region(grid).front();
  gen.line(robot::in_symmetry(end_to_end(random, std::move(grid), on_route), symmetry).text());
}

}  // namespace

int main(int argc, char** argv) {
  return kit::run_generator(argc, argv, generate);
}
