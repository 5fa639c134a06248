// The modelled mistakes by name, and the answers that they lead to.
#pragma once

#include <array>
#include <string_view>

#include "puzzle.hpp"
#include "wrong_marks.hpp"
#include "wrong_tilts.hpp"

namespace marbles {

// It has a wrong way either to tilt or to mark.
struct Mistake {
  std::string_view name;
  int forms;
  State (*tilt)(const Move&);
  bool (*mark)(const Visit&);
};

inline constexpr auto kMistakes = std::to_array<Mistake>({
    {"rolls-over-hole", 2, wrong::rolls_over_hole, nullptr},
    {"fixed-order", 2, wrong::fixed_order, nullptr},
    {"share-a-cell", 4, wrong::share_a_cell, nullptr},
    {"wrong-one-steps-back", 4, wrong::wrong_one_steps_back, nullptr},
    {"collide-through-wall", 2, wrong::collide_through_wall, nullptr},
    {"both-drop-wins", 4, wrong::both_drop_wins, nullptr},
    {"blue-drop-forgiven", 3, wrong::blue_drop_forgiven, nullptr},
    {"blue-in-line-loses", 2, wrong::blue_in_line_loses, nullptr},
    {"gives-up-after-blue", 3, wrong::gives_up_after_blue, nullptr},
    {"gives-up-after-both", 3, wrong::gives_up_after_both, nullptr},
    {"skips-if-still", 2, wrong::skips_if_still, nullptr},
    {"skips-if-touching", 2, wrong::skips_if_touching, nullptr},
    {"start-cell-blocks", 4, wrong::start_cell_blocks, nullptr},
    {"short-roll", 2, wrong::short_roll, nullptr},
    {"ends-with-first-to-rest", 2, wrong::ends_with_first_to_rest, nullptr},
    {"marks-per-marble", 4, nullptr, wrong::marks_per_marble},
    {"marks-ignore-colour", 1, nullptr, wrong::marks_ignore_colour},
    {"marks-lack-coordinate", 4, nullptr, wrong::marks_lack_coordinate},
    {"marks-badly-hashed", 6, nullptr, wrong::marks_badly_hashed},
    {"marks-with-wrong-stride", 2, nullptr, wrong::marks_with_wrong_stride},
});

inline constexpr int kEveryDirection = kDirections;

// One form of a mistake, made in one direction or in kEveryDirection. By default, no mistake.
struct Fault {
  const Mistake* mistake = nullptr;
  int form = 0;
  int where = kEveryDirection;

  State tilt(const Puzzle& puzzle, State state, int direction) const {
    const bool errs = mistake != nullptr && mistake->tilt != nullptr &&
                      (where == direction || where == kEveryDirection);
    return errs ? mistake->tilt({puzzle, state, direction, form}) : puzzle.tilt(state, direction);
  }

  bool is_new(const Puzzle& puzzle, Marks& marks, State state) const {
    const bool errs = mistake != nullptr && mistake->mark != nullptr;
    return errs ? mistake->mark({puzzle, marks, state, form}) : marks.insert(pair_key(state));
  }
};

// The answer of a plain breadth-first search with that fault.
inline int mistaken_answer(const Puzzle& puzzle, const Fault& fault) {
  Marks marks;
  const auto tilt = [&](State state, int direction) {
    return fault.tilt(puzzle, state, direction);
  };
  const auto is_new = [&](State state) { return fault.is_new(puzzle, marks, state); };
  return explore(puzzle, kMoveLimit, tilt, is_new).moves;
}

}  // namespace marbles
