// random [rows=3..10] [cols=3..10] [walls=0..100] SEED
// `walls` is the percentage of walls among the inner cells that hold no piece.

#include "board.hpp"
#include "kit/generator.hpp"
#include "random_board.hpp"

namespace {

void generate(kit::Generator& gen) {
  const int rows = gen.integer("rows", marbles::kMinSide, marbles::kMaxSide);
  const int cols = gen.integer("cols", marbles::kMinSide, marbles::kMaxSide);
  const int wall_percent = gen.integer("walls", 0, 100, 20);
  gen.line(marbles::random_board(gen.random(), rows, cols, wall_percent).text());
}

}  // namespace

int main(int argc, char** argv) {
  return kit::run_generator(argc, argv, generate);
}
