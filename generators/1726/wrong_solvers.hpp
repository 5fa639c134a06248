// Every modelled mistake, in each of its forms, in each kind of search, in each order of commands.
#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "mistakes.hpp"
#include "solver_model.hpp"

namespace robot {

struct WrongSolver {
  std::string mistake;
  Solver solver;

  bool operator==(const WrongSolver&) const = default;
};

// In one order of commands.
inline std::vector<Solver> correct_solvers() {
  std::vector<Solver> solvers;
  for (const Marks marks : {Marks::on_push, Marks::on_pop, Marks::by_cost}) {
    for (const Ending ending : {Ending::first_popped, Ending::first_pushed}) {
      solvers.push_back({.marks = marks, .ending = ending});
    }
  }
  return solvers;
}

// The solver's turns from each bearing, as quarters clockwise, with 0 for its Go commands.
inline std::vector<int> commands_of(const Solver& solver) {
  std::vector<int> commands;
  for (int bearing = 0; bearing < 4; ++bearing) {
    if (solver.go_place == GoPlace::before_turns) commands.push_back(0);
    for (const int offset : solver.turn_order) {
      const int turn = solver.turn_order_is_relative ? offset : (offset - bearing + 4) % 4;
      if (turn == 0 && solver.go_place != GoPlace::in_turn) continue;
      if (turn != 2 || solver.turns != Turns::quarter) commands.push_back(turn);
    }
    if (solver.go_place == GoPlace::after_turns) commands.push_back(0);
  }
  return commands;
}

// Orders that come to the same commands are listed once.
inline std::vector<Solver> in_every_order(Solver solver) {
  std::vector<Solver> all;
  std::set<std::vector<int>> listed;
  for (const GoPlace place : {GoPlace::after_turns, GoPlace::before_turns, GoPlace::in_turn}) {
    solver.go_place = place;
    for (const bool is_relative : {true, false}) {
      solver.turn_order_is_relative = is_relative;
      do {
        if (!listed.insert(commands_of(solver)).second) continue;
        do {
          all.push_back(solver);
        } while (std::ranges::next_permutation(solver.go_order).found);
      } while (std::ranges::next_permutation(solver.turn_order).found);
    }
  }
  return all;
}

// Adds the solver, and its relatives that err in one direction alone or break ties otherwise.
inline void add_relatives(WrongSolver wrong, std::vector<WrongSolver>& all) {
  all.push_back(wrong);
  Solver& solver = wrong.solver;
  if (solver.pops_cheapest) {
    solver.pops_newest_of_equals = true;
    all.push_back(wrong);
  }
  if (wrong.mistake == "jump" || solver.stops_go_at_mark || solver.stops_turning_at_mark) {
    for (solver.errs_facing = 0; solver.errs_facing < 4; ++solver.errs_facing) all.push_back(wrong);
  }
}

// One turn from one bearing marks the opposite of the old bearing, or of the new one.
inline void add_mismarked_turns(Solver solver, std::vector<WrongSolver>& all) {
  for (solver.errs_facing = 0; solver.errs_facing < 4; ++solver.errs_facing) {
    for (const int turn : {1, 3}) {
      for (const int marked : {2, 4 - turn}) {
        solver.mismarked_turn = turn;
        solver.marked_turn = marked;
        all.push_back({"turn-marks-wrong-heading", solver});
      }
    }
  }
}

// Some mistakes cannot change an answer in some orders.
inline bool is_harmless(const Solver& solver) {
  // A state that has left the queue is no dearer, and its own Go commands have reached further.
  if (solver.stops_go_at_mark) {
    return solver.marks == Marks::on_pop && std::ranges::is_sorted(solver.go_order);
  }
  const std::vector<int> commands = commands_of(solver);
  // An about-turn that is tried last stays behind every route that is as cheap, and each arrival is
  // weighed because none is marked before it leaves the queue.
  if (solver.turns == Turns::any && solver.ending == Ending::cheapest) {
    const bool is_last =
        commands[3] == 2 && commands[7] == 2 && commands[11] == 2 && commands[15] == 2;
    return is_last && solver.marks == Marks::on_pop;
  }
  if (solver.marked_turn % 2 == 0) return false;
  // The other turn was made first, so its state has a mark already.
  const auto own = commands.begin() + std::ssize(commands) / 4 * solver.errs_facing;
  return std::find(own, commands.end(), solver.marked_turn) <
         std::find(own, commands.end(), solver.mismarked_turn);
}

inline std::vector<WrongSolver> wrong_solvers() {
  constexpr std::array kForms = {Form{Marks::on_push, Turns::any, 1},
                                 Form{Marks::on_pop, Turns::with_go, 2},
                                 Form{Marks::on_push, Turns::any, 3}};
  std::vector<WrongSolver> in_one_order;
  add_mismarked_turns({}, in_one_order);
  for (const Solver& correct : correct_solvers()) {
    for (const std::string& mistake : mistake_names()) {
      for (const Form& form : kForms) {
        const WrongSolver wrong{mistake, with_mistake(correct, mistake, form)};
        if (std::ranges::count(in_one_order, wrong) == 0) add_relatives(wrong, in_one_order);
      }
    }
  }
  std::vector<WrongSolver> all;
  for (const auto& [mistake, wrong] : in_one_order) {
    for (const Solver& solver : in_every_order(wrong)) {
      if (!is_harmless(solver)) all.push_back({mistake, solver});
    }
  }
  return all;
}

}  // namespace robot
