// The kinds of mistake that `trap` aims at. Each is a family of solvers, which differ in all that
// the mistake leaves open, such as the order of the commands.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "kit/random.hpp"
#include "solver_model.hpp"

namespace robot {

inline std::vector<std::string> mistake_names() {
  return {"jump",          "about-turn", "about-turn-then-best",
          "early-exit",    "heap-marks", "turn-with-go",
          "cell-marks",    "cell-ties",  "heap-cell-marks",
          "first-arrival", "go-stops",   "turning-stops"};
}

inline Solver correct_solver(kit::Random& random) {
  Solver solver;
  solver.marks = random.pick(std::array{Marks::on_push, Marks::on_pop, Marks::by_cost});
  solver.ending = random.pick(std::array{Ending::first_popped, Ending::first_pushed});
  solver.go_place = random.chance(1, 2) ? GoPlace::before_turns : GoPlace::after_turns;
  solver.turn_order_is_relative = random.chance(1, 2);
  random.shuffle(solver.turn_order);
  return solver;
}

// What some mistakes leave open.
struct Form {
  Marks blind_marks = Marks::on_push;  // or on_pop
  Turns unequal_turns = Turns::any;    // or with_go
  int jumped = 1;                      // a wall at distance 1 or 2, or 3 for both
};

// Steps of unequal cost, in a search that is only right for equal ones.
inline void add_cost_mistake(const std::string& mistake, const Form& form, Solver& solver) {
  if (mistake == "about-turn") {
    solver.turns = Turns::any;
    solver.marks = form.blind_marks;
  } else if (mistake == "about-turn-then-best") {
    solver.turns = Turns::any;
    solver.marks = form.blind_marks;
    solver.ending = Ending::cheapest;
    solver.ends_on_cell = true;
  } else if (mistake == "early-exit") {
    solver.turns = Turns::any;
    solver.marks = Marks::by_cost;
  } else if (mistake == "heap-marks") {
    solver.turns = form.unequal_turns;
    solver.marks = Marks::on_push;
    solver.pops_cheapest = true;
  } else if (mistake == "turn-with-go") {
    solver.turns = Turns::with_go;
    solver.marks = form.blind_marks;
    solver.ending = Ending::cheapest;
  }
}

// Marks that rule out more than they should.
inline void add_mark_mistake(const std::string& mistake, Solver& solver) {
  if (mistake == "cell-marks" || mistake == "cell-ties" || mistake == "heap-cell-marks") {
    solver.turns = Turns::with_go;
    solver.ending = Ending::cheapest;
    solver.pops_cheapest = mistake == "heap-cell-marks";
    solver.marks_whole_cells = true;
  }
  if (mistake == "cell-ties") {
    solver.marks = Marks::by_cost;
    solver.admits_ties = true;
  }
  solver.stops_go_at_mark = mistake == "go-stops";
  solver.stops_turning_at_mark = mistake == "turning-stops";
}

inline Solver with_mistake(Solver solver, const std::string& mistake, const Form& form) {
  add_cost_mistake(mistake, form, solver);
  add_mark_mistake(mistake, solver);
  if (mistake == "jump") solver.jumps_wall_at = {form.jumped != 2, form.jumped != 1, false};
  if (mistake == "first-arrival" || solver.turns == Turns::with_go) solver.ends_on_cell = true;
  return solver;
}

inline Solver mistaken_solver(kit::Random& random, const std::string& mistake) {
  const Solver solver = correct_solver(random);
  Form form;
  form.blind_marks = random.pick(std::array{Marks::on_push, Marks::on_pop});
  form.unequal_turns = random.pick(std::array{Turns::any, Turns::with_go});
  if (mistake == "jump") form.jumped = random.between(1, 3);
  return with_mistake(solver, mistake, form);
}

}  // namespace robot
