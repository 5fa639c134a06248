// trap [mistake=NAME] [rows=2..20] [cols=2..20] [solvers=1..100] [steps=0..100000]
//      [first=either|go|turn] [marks=any|push|pop] [search=NUMBER] [symmetry=1..8] SEED
// Climbs towards a small trip that as many solvers as possible get wrong, all of them with one kind
// of mistake from mistakes.hpp. `first` and `marks` narrow them by the command that they try first
// and by when they mark a state, since one trap seldom fools both sorts. Calls with the same
// `search` find the same trap, so `symmetry` can show it from every side.

#include <algorithm>
#include <climits>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "grid.hpp"
#include "kit/generator.hpp"
#include "mistakes.hpp"
#include "random_trip.hpp"
#include "solver_model.hpp"
#include "symmetry.hpp"

namespace {

using robot::Solver;
using robot::Trip;

// A climb that has gained nothing for this many steps starts again on a new grid.
constexpr int kPatience = 150;

struct Trap {
  Trip trip;
  int fooled;
};

// Moves the goal to where it fools the most solvers.
Trap with_best_goal(Trip trip, const std::vector<Solver>& solvers) {
  robot::Simulation simulation(trip.grid);
  const int start = robot::state_of(trip.grid, trip.start);
  const std::vector<int> truth = simulation.answers(Solver{}, start);

  std::vector<int> fooled(truth.size());
  for (const Solver& solver : solvers) {
    const std::vector<int> answers = simulation.answers(solver, start);
    for (std::size_t goal = 0; goal < truth.size(); ++goal) {
      if (truth[goal] != robot::Simulation::kNever && answers[goal] != truth[goal]) ++fooled[goal];
    }
  }
  const auto best = std::max_element(fooled.begin(), fooled.end());
  const int goal = *best > 0 ? static_cast<int>(best - fooled.begin()) : start;
  trip.goal = robot::pose_of(trip.grid, goal);
  return {std::move(trip), *best};
}

// Flips a few cells, and now and then moves the start.
Trip mutated(kit::Random& random, Trip trip) {
  const std::vector<robot::Cell> cells = trip.grid.cells();
  for (int flips = random.between(1, 3); flips > 0; --flips) {
    const robot::Cell cell = random.pick(cells);
    if (trip.grid.is_track(cell)) {
      trip.grid.block(cell);
    } else {
      trip.grid.open(cell);
    }
  }
  if (random.chance(1, 4)) trip.start = robot::random_pose(random, cells);
  trip.grid.open(trip.start.cell);
  return trip;
}

Trip climb(kit::Random& random, int rows, int cols, const std::vector<Solver>& solvers, int steps) {
  const auto fresh = [&] {
    return with_best_goal(robot::random_trip(random, rows, cols, 25), solvers);
  };
  Trap current = fresh();
  Trap best = current;
  int idle_steps = 0;
  for (int step = 0; step < steps && best.fooled < static_cast<int>(solvers.size()); ++step) {
    const bool restarts = current.fooled == 0 || ++idle_steps > kPatience;
    Trap next = restarts ? fresh() : with_best_goal(mutated(random, current.trip), solvers);
    if (restarts || next.fooled > current.fooled) idle_steps = 0;
    if (restarts || next.fooled >= current.fooled) current = std::move(next);
    if (current.fooled > best.fooled) best = current;
  }
  return best.trip;
}

void generate(kit::Generator& gen) {
  const std::string mistake = gen.word("mistake", robot::mistake_names());
  const int rows = gen.integer("rows", 2, 20, 7);
  const int cols = gen.integer("cols", 2, 20, 7);
  std::vector<Solver> solvers(gen.integer("solvers", 1, 100, 32));
  const int steps = gen.integer("steps", 0, 100000, 600);
  const std::string first = gen.word("first", {"either", "go", "turn"});
  const std::string marks = gen.word("marks", {"any", "push", "pop"});
  kit::Random search(gen.integer("search", 0, INT_MAX));
  const int symmetry = gen.integer("symmetry", 1, robot::kSymmetries);

  for (Solver& solver : solvers) {
    solver = robot::mistaken_solver(search, mistake);
    if (first == "go") solver.go_place = robot::GoPlace::before_turns;
    if (first == "turn") solver.go_place = robot::GoPlace::after_turns;
    if (marks != "any")
      solver.marks = marks == "push" ? robot::Marks::on_push : robot::Marks::on_pop;
  }
  gen.line(robot::in_symmetry(climb(search, rows, cols, solvers, steps), symmetry).text());
}

}  // namespace

int main(int argc, char** argv) {
  return kit::run_generator(argc, argv, generate);
}
