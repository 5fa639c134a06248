// trap [mistake=NAME] [form=N] [the arguments in search.hpp] SEED
// Searches for a board on which a mistake from mistakes.hpp changes the answer, in as many of its
// forms and directions as one board can hold. The upward direction counts most, so four turns cover
// all four. `form` puts one form ahead of the others, for those that cannot share a board.

#include <algorithm>
#include <string>
#include <vector>

#include "kit/generator.hpp"
#include "mistakes.hpp"
#include "puzzle.hpp"
#include "search.hpp"

namespace marbles {
namespace {

constexpr int kNoForm = -1;
constexpr int kCatch = 10;

const Mistake& chosen_mistake(kit::Generator& gen) {
  std::vector<std::string> names;
  names.reserve(kMistakes.size());
  for (const Mistake& mistake : kMistakes) names.emplace_back(mistake.name);
  const std::string name = gen.word("mistake", names);
  return kMistakes[std::find(names.begin(), names.end(), name) - names.begin()];
}

int form_score(const Puzzle& puzzle, const Mistake& mistake, int form, int answer) {
  const auto caught = [&](int where) {
    return mistaken_answer(puzzle, {&mistake, form, where}) != answer ? kCatch : 0;
  };
  const int everywhere = caught(kEveryDirection);
  if (mistake.tilt == nullptr || everywhere == 0) return everywhere;
  return everywhere + 4 * caught(0) + caught(1) + caught(2) + caught(3);
}

int trap_score(const Puzzle& puzzle, const Mistake& mistake, int main_form) {
  const int answer = solve(puzzle, kMoveLimit).moves;
  // A longer win gives a mistake more chances, which guides a search that has caught nothing yet.
  int score = std::max(answer, 0);
  for (int form = 0; form < mistake.forms; ++form) {
    score += (form == main_form ? 4 : 1) * form_score(puzzle, mistake, form, answer);
  }
  return score;
}

void generate(kit::Generator& gen) {
  const Mistake& mistake = chosen_mistake(gen);
  const int main_form = gen.integer("form", kNoForm, mistake.forms - 1, kNoForm);
  print_best_board(gen, kCatch,
                   [&](const Puzzle& puzzle) { return trap_score(puzzle, mistake, main_form); });
}

}  // namespace
}  // namespace marbles

int main(int argc, char** argv) {
  return kit::run_generator(argc, argv, marbles::generate);
}
