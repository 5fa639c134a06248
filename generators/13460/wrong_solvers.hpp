// Every modelled mistake, in each of its forms, in each kind of search, in each order of
// directions.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "mistakes.hpp"
#include "solver_model.hpp"

namespace marbles {

struct WrongSolver {
  std::string mistake;
  Solver solver;
};

// In one order of directions.
inline std::vector<Solver> correct_solvers() {
  std::vector<Solver> solvers;
  for (const Marking marking : {Marking::on_push, Marking::on_pop, Marking::never}) {
    for (const LateCheck check : {LateCheck::neither, LateCheck::red, LateCheck::both}) {
      for (const Pruning pruning : {Pruning::still, Pruning::same_direction, Pruning::same_axis,
                                    Pruning::still_and_same_axis}) {
        Solver solver{.marking = marking, .late_check = check, .pruning = pruning};
        solvers.push_back(solver);
        solver.marks_start = false;
        if (marking == Marking::on_push) solvers.push_back(solver);
      }
    }
  }
  return solvers;
}

inline void add_search_mistakes(const Solver& correct, std::vector<WrongSolver>& all) {
  const auto add = [&](const char* mistake) -> Solver& {
    return all.emplace_back(WrongSolver{mistake, correct}).solver;
  };
  add("limit-tested-late").limit_test = LimitTest::late;
  add("limit-tested-early").limit_test = LimitTest::early;
  add("limit-of-nine").limit = kMoveLimit - 1;
  add("limit-of-eleven").limit = kMoveLimit + 1;
  for (const Drop drop : {Drop::blue, Drop::blue_alone, Drop::both}) {
    add("loss-ends-search").loss = Loss::search;
    all.back().solver.drop = drop;
    if (correct.late_check == LateCheck::both) continue;  // the loop over directions sees no loss
    add("loss-abandons-state").loss = Loss::state;
    all.back().solver.drop = drop;
  }
  if (correct.late_check != LateCheck::neither) return;
  add("depth-first-first-win").depth_first = DepthFirst::takes_first_win;
  add("depth-first-keeps-places").depth_first = DepthFirst::keeps_places;
  if (correct.marking == Marking::never) return;
  add("depth-first-keeps-marks").depth_first = DepthFirst::keeps_marks;
  if (correct.marking == Marking::on_pop) return;
  add("depth-first-keeps-marks-at-limit").depth_first = DepthFirst::keeps_marks_at_limit;
  add("depth-first-keeps-marks-at-win").depth_first = DepthFirst::keeps_marks_at_win;
}

inline void add_faults(Solver solver, const Mistake& mistake, std::vector<WrongSolver>& all) {
  // Right marks and late checks change nothing in what a wrong tilt leads to.
  const bool is_plain = solver.marking == Marking::on_push && solver.marks_start &&
                        solver.late_check == LateCheck::neither;
  if (mistake.tilt != nullptr ? !is_plain : solver.marking == Marking::never) return;
  for (int form = 0; form < mistake.forms; ++form) {
    const int first = mistake.tilt != nullptr ? 0 : kEveryDirection;
    for (int where = first; where <= kEveryDirection; ++where) {
      solver.fault = {&mistake, form, where};
      all.push_back({std::string(mistake.name), solver});
      if (!is_plain || mistake.mark == nullptr) continue;
      all.push_back({"depth-first-" + std::string(mistake.name), solver});
      all.back().solver.depth_first = DepthFirst::unmarks;
    }
  }
}

inline std::vector<WrongSolver> wrong_solvers() {
  std::vector<WrongSolver> in_one_order;
  for (const Solver& correct : correct_solvers()) {
    add_search_mistakes(correct, in_one_order);
    for (const Mistake& mistake : kMistakes) add_faults(correct, mistake, in_one_order);
  }
  std::vector<WrongSolver> all;
  for (WrongSolver& wrong : in_one_order) {
    do {
      all.push_back(wrong);
    } while (std::ranges::next_permutation(wrong.solver.order).found);
  }
  return all;
}

}  // namespace marbles
