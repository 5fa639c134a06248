#include "kit/generator.hpp"

int main(int argc, char** argv) {
  return kit::run_generator(argc, argv, [](kit::Generator& gen) {
    const int max = gen.integer("max", 1, 1000, 1000);
    const int a = gen.random().between(0, max);
    const int b = gen.random().between(0, max);
    gen.line(a, b);
  });
}
