// random [rows=1..100] [cols=1..100] [walls=0..100] SEED
// `walls` is the percentage of blocked cells. From about 41 on, a large grid falls apart.

#include "grid.hpp"
#include "kit/generator.hpp"
#include "random_trip.hpp"

namespace {

void generate(kit::Generator& gen) {
  const int rows = gen.integer("rows", 1, robot::kMaxSide);
  const int cols = gen.integer("cols", 1, robot::kMaxSide);
  const int wall_percent = gen.integer("walls", 0, 100, 25);
  gen.line(robot::random_trip(gen.random(), rows, cols, wall_percent).text());
}

}  // namespace

int main(int argc, char** argv) {
  return kit::run_generator(argc, argv, generate);
}
