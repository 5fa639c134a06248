// random [n=LOW..HIGH] SEED

#include "kit/generator.hpp"

int main(int argc, char** argv) {
  return kit::run_generator(
      argc, argv, [](kit::Generator& gen) { gen.line(gen.integer("n", 1, 1'000'000'000)); });
}
