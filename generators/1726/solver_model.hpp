// A search for the fewest commands, with a switch for each choice and slip that solvers make.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "grid.hpp"

namespace robot {

// A quarter turn; a turn to any heading, at its price; or such a turn and a Go as one step.
enum class Turns { quarter, any, with_go };
// When a state is closed: once pushed, once popped, or only to visits that are no cheaper.
enum class Marks { on_push, on_pop, by_cost };
// Which visit to the goal gives the answer.
enum class Ending { first_pushed, first_popped, cheapest };

// Where the Go commands stand among the turns; `in_turn` is the place of the robot's own bearing.
enum class GoPlace { after_turns, before_turns, in_turn };

inline constexpr int kEveryBearing = 4;

// The defaults are a correct breadth-first search.
struct Solver {
  Turns turns = Turns::quarter;
  Marks marks = Marks::on_push;
  Ending ending = Ending::first_popped;
  bool ends_on_cell = false;  // any heading will do, and the last turns are added
  bool pops_cheapest = false;
  bool pops_newest_of_equals = false;
  GoPlace go_place = GoPlace::after_turns;
  std::array<int, 3> go_order{1, 2, 3};
  std::array<int, 4> turn_order{0, 1, 2, 3};
  bool turn_order_is_relative = false;

  bool marks_whole_cells = false;
  bool admits_ties = false;  // with a cost for each cell, an equal one in a new heading goes on
  bool stops_go_at_mark = false;
  bool stops_turning_at_mark = false;
  std::array<bool, 3> jumps_wall_at{};  // by distance, from 1
  // The turn by this many quarters clockwise marks the bearing `marked_turn` quarters away instead.
  int mismarked_turn = 0;
  int marked_turn = 0;
  // The mistakes from `stops_go_at_mark` on are made only when the robot faces this way.
  int errs_facing = kEveryBearing;

  bool operator==(const Solver&) const = default;
};

// A state is 4 * cell + bearing. Cells are in reading order, and bearings clockwise from east.
inline int state_of(const Grid& grid, Pose pose) {
  constexpr int kBearings[] = {0, 2, 1, 3};
  return 4 * (pose.cell.row * grid.cols() + pose.cell.col) +
         kBearings[static_cast<int>(pose.heading) - 1];
}

inline Pose pose_of(const Grid& grid, int state) {
  constexpr Heading kHeadings[] = {Heading::east, Heading::south, Heading::west, Heading::north};
  return {{state / 4 / grid.cols(), state / 4 % grid.cols()}, kHeadings[state % 4]};
}

// Runs solvers on one grid. A run does not stop at a goal, so it tells what the solver would print
// for every goal at once.
class Simulation {
 public:
  static constexpr int kNever = 1000000;

  explicit Simulation(const Grid& grid) : ahead_(4 * grid.rows() * grid.cols()) {
    constexpr Cell kSteps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    for (int state = 0; state < static_cast<int>(ahead_.size()); ++state) {
      Pose pose = pose_of(grid, state);
      for (int& landing : ahead_[state]) {
        pose.cell.row += kSteps[state % 4].row;
        pose.cell.col += kSteps[state % 4].col;
        landing = grid.is_track(pose.cell) ? state_of(grid, pose) : kWall;
      }
    }
  }

  // By the goal's state.
  std::vector<int> answers(const Solver& solver, int start) {
    solver_ = solver;
    answers_.assign(ahead_.size(), kNever);
    marks_.assign(ahead_.size(), kNever);
    queue_.clear();
    push({start, 0});
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      if (solver_.pops_cheapest) bring_cheapest_to(head);
      pop(queue_[head]);
    }
    return answers_;
  }

 private:
  static constexpr int kWall = -1;

  struct Visit {
    int state;
    int cost;
  };

  static int facing(int state, int bearing) { return state - state % 4 + bearing % 4; }

  static int turns_between(int state, int other) {
    const int clockwise = (other - state + 4) % 4;
    return clockwise == 3 ? 1 : clockwise;
  }

  void bring_cheapest_to(std::size_t head) {
    const auto first = queue_.begin() + static_cast<std::ptrdiff_t>(head);
    const int margin = solver_.pops_newest_of_equals ? 1 : 0;
    auto cheapest = first;
    for (auto other = first; other != queue_.end(); ++other) {
      if (other->cost < cheapest->cost + margin) cheapest = other;
    }
    std::iter_swap(first, cheapest);
  }

  bool errs_in(int state) const {
    return solver_.errs_facing == kEveryBearing || solver_.errs_facing == state % 4;
  }

  bool is_closed(Visit visit) const {
    const int mark = marks_[visit.state];
    return solver_.marks == Marks::by_cost ? mark <= visit.cost : mark != kNever;
  }

  void mark(Visit visit) {
    if (solver_.marks_whole_cells) {
      for (int bearing = 0; bearing < 4; ++bearing) {
        int& other = marks_[facing(visit.state, bearing)];
        other = std::min(other, visit.cost + (solver_.admits_ties ? 1 : 0));
      }
    }
    marks_[visit.state] = visit.cost;
  }

  void report(Visit visit) {
    for (int bearing = 0; bearing < 4; ++bearing) {
      const int goal = facing(visit.state, bearing);
      if (goal != visit.state && !solver_.ends_on_cell) continue;
      if (answers_[goal] != kNever && solver_.ending != Ending::cheapest) continue;
      answers_[goal] = std::min(answers_[goal], visit.cost + turns_between(visit.state, goal));
    }
  }

  bool push(Visit visit) { return push(visit, visit.state); }

  bool push(Visit visit, int marked_state) {
    if (is_closed(visit)) return false;
    if (solver_.marks != Marks::on_pop) mark({marked_state, visit.cost});
    if (solver_.ending != Ending::first_popped) report(visit);
    queue_.push_back(visit);
    return true;
  }

  void pop(Visit visit) {
    if (solver_.marks == Marks::on_pop) {
      if (is_closed(visit)) return;
      mark(visit);
    }
    if (solver_.ending == Ending::first_popped) report(visit);
    if (solver_.go_place == GoPlace::before_turns) go(visit);
    bool turns_on = true;
    const int base = solver_.turn_order_is_relative ? visit.state : 0;
    for (const int offset : solver_.turn_order) {
      const int state = facing(visit.state, base + offset);
      if (state != visit.state) {
        turns_on = turns_on && turn(visit, state);
      } else if (solver_.go_place == GoPlace::in_turn) {
        go(visit);
      }
    }
    if (solver_.go_place == GoPlace::after_turns) go(visit);
  }

  void go(Visit from) {
    const bool errs = errs_in(from.state);
    const std::array<int, 3>& ahead = ahead_[from.state];
    int reach = 0;
    while (reach < 3 && (ahead[reach] != kWall || (errs && solver_.jumps_wall_at[reach]))) ++reach;
    for (const int length : solver_.go_order) {
      if (length > reach || ahead[length - 1] == kWall) continue;
      if (!push({ahead[length - 1], from.cost + 1}) && errs && solver_.stops_go_at_mark) return;
    }
  }

  // False if the solver tries no further turn.
  bool turn(Visit from, int state) {
    const int turns = turns_between(from.state, state);
    if (turns == 2 && solver_.turns == Turns::quarter) return true;
    const Visit turned{state, from.cost + turns};
    if (solver_.turns == Turns::with_go) {
      go(turned);
      return true;
    }
    const bool errs = errs_in(from.state);
    const bool mismarks = errs && state == facing(state, from.state + solver_.mismarked_turn);
    const int marked = mismarks ? facing(state, from.state + solver_.marked_turn) : state;
    return push(turned, marked) || !errs || !solver_.stops_turning_at_mark;
  }

  std::vector<std::array<int, 3>> ahead_;  // where each Go lands, whatever it passes over
  Solver solver_;
  std::vector<int> answers_;
  std::vector<int> marks_;
  std::vector<Visit> queue_;
};

}  // namespace robot
