// A search for the fewest moves, with a switch for each choice and mistake that solvers make.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "mistakes.hpp"
#include "puzzle.hpp"

namespace marbles {

// When a state is marked as seen.
enum class Marking { on_push, on_pop, never };
// The tilts that are not tried: those that move nothing, repeat the last one, or keep to its axis.
enum class Pruning { still, same_direction, same_axis, still_and_same_axis };
// Which marbles are looked for in the hole only once their state leaves the queue.
enum class LateCheck { neither, red, both };
// The limit is tested one state late, or it lets only the first state of the last depth through.
enum class LimitTest { right, late, early };
// What a lost tilt puts an end to.
enum class Loss { tilt, state, search };
// The tilts that are handled in that way: those that drop blue, blue alone, or both marbles.
enum class Drop { blue, blue_alone, both };
// Of the depth-first searches, only the one that takes back each mark is right.
enum class DepthFirst {
  no,
  unmarks,
  keeps_marks,
  keeps_marks_at_limit,  // it returns there without taking the mark back
  keeps_marks_at_win,
  keeps_places,  // a tilt is not undone
  takes_first_win
};

// The defaults are a correct breadth-first search.
struct Solver {
  std::array<int, kDirections> order{0, 1, 2, 3};
  Marking marking = Marking::on_push;
  LateCheck late_check = LateCheck::neither;
  bool marks_start = true;
  Pruning pruning = Pruning::still;

  int limit = kMoveLimit;
  LimitTest limit_test = LimitTest::right;
  Loss loss = Loss::tilt;
  Drop drop = Drop::blue;
  DepthFirst depth_first = DepthFirst::no;
  Fault fault;
};

class Simulation {
 public:
  Simulation(const Puzzle& puzzle, const Solver& solver) : puzzle_(puzzle), solver_(solver) {}

  // What the solver prints. Call it once.
  int answer() {
    if (solver_.marks_start && solver_.marking == Marking::on_push) is_new(puzzle_.start);
    Node start{puzzle_.start};
    return solver_.depth_first == DepthFirst::no ? breadth_first(start) : depth_first(start);
  }

 private:
  static constexpr int kNoDirection = -1;
  static constexpr int kGoOn = 0;

  struct Node {
    State state;
    int moves = 0;
    int direction = kNoDirection;  // of the last tilt
  };

  bool is_new(State state) { return solver_.fault.is_new(puzzle_, marks_, state); }

  std::optional<Node> tilted(const Node& from, int direction) const {
    const Pruning pruning = solver_.pruning;
    const bool by_axis = pruning == Pruning::same_axis || pruning == Pruning::still_and_same_axis;
    if (by_axis && direction % 2 == from.direction % 2) return {};
    if (pruning == Pruning::same_direction && direction == from.direction) return {};
    const State state = solver_.fault.tilt(puzzle_, from.state, direction);
    const bool if_still = pruning == Pruning::still || pruning == Pruning::still_and_same_axis;
    if (if_still && state == from.state) return {};
    return Node{state, from.moves + 1, direction};
  }

  Loss loss_in(State state) const {
    const Drop drop = puzzle_.drops_red(state) ? Drop::both : Drop::blue_alone;
    return solver_.drop == Drop::blue || solver_.drop == drop ? solver_.loss : Loss::tilt;
  }

  // A search without marks queues a state many times at one depth. Leaving out the repeats changes
  // neither what it meets nor what it meets first, and keeps the queue short.
  bool admits(const Node& node) {
    if (solver_.marking == Marking::on_push) return is_new(node.state);
    if (solver_.marking == Marking::on_pop) return true;
    if (node.moves != queue_.back().moves) at_this_depth_ = {};
    return at_this_depth_[node.direction].insert(pair_key(node.state));
  }

  // This and the next return the answer, or kGoOn.
  int expand(const Node& node) {
    for (const int direction : solver_.order) {
      const std::optional<Node> tried = tilted(node, direction);
      if (!tried) continue;
      const Node& next = *tried;
      if (puzzle_.drops_blue(next.state) && solver_.late_check != LateCheck::both) {
        if (loss_in(next.state) == Loss::search) return kNoWin;
        if (loss_in(next.state) == Loss::state) break;
      } else if (puzzle_.drops_red(next.state) && solver_.late_check == LateCheck::neither) {
        return next.moves;
      } else if (admits(next)) {
        queue_.push_back(next);
      }
    }
    return kGoOn;
  }

  int visit(const Node& node) {
    if (puzzle_.drops_blue(node.state)) return loss_in(node.state) == Loss::search ? kNoWin : kGoOn;
    if (puzzle_.drops_red(node.state)) return node.moves;
    if (solver_.marking == Marking::on_pop && !is_new(node.state)) return kGoOn;
    return expand(node);
  }

  int breadth_first(const Node& start) {
    const int deepest = solver_.limit - (solver_.late_check == LateCheck::neither ? 1 : 0);
    queue_ = {start};
    int before = 0;
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      const Node node = queue_[head];
      if ((solver_.limit_test == LimitTest::late ? before : node.moves) > deepest) break;
      if (solver_.limit_test == LimitTest::early && before == deepest) break;
      before = node.moves;
      if (const int answer = visit(node); answer != kGoOn) return answer;
    }
    return kNoWin;
  }

  int descend(Node& node) {
    const DepthFirst kind = solver_.depth_first;
    if (solver_.marking != Marking::on_push) return depth_first(node);
    const Marks before = marks_;
    const int found = is_new(node.state) ? depth_first(node) : kNoWin;
    if (kind != DepthFirst::keeps_marks) marks_ = before;
    return found;
  }

  int depth_first(Node& node) {
    const DepthFirst kind = solver_.depth_first;
    if (left_marked_.contains(pair_key(node.state))) return kNoWin;
    if (node.moves == solver_.limit) {
      if (kind == DepthFirst::keeps_marks_at_limit) left_marked_.insert(pair_key(node.state));
      return kNoWin;
    }
    if (solver_.marking == Marking::on_pop && !is_new(node.state)) return kNoWin;
    int best = kNoWin;
    for (const int direction : solver_.order) {
      const std::optional<Node> tried = tilted(node, direction);
      if (!tried || puzzle_.drops_blue(tried->state)) continue;
      Node next = *tried;
      if (puzzle_.drops_red(next.state)) {
        if (kind == DepthFirst::keeps_marks_at_win) left_marked_.insert(pair_key(node.state));
        return next.moves;
      }
      const int found = descend(next);
      if (kind == DepthFirst::keeps_places) node.state = next.state;
      if (found == kNoWin) continue;
      if (kind == DepthFirst::takes_first_win) return found;
      if (best == kNoWin || found < best) best = found;
    }
    return best;
  }

  const Puzzle& puzzle_;
  const Solver& solver_;
  Marks marks_;
  Marks left_marked_;
  std::array<Marks, kDirections> at_this_depth_;  // by the last direction
  std::vector<Node> queue_;
};

}  // namespace marbles
