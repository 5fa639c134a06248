#include "kit/checker.hpp"

int main(int argc, char** argv) {
  return kit::run_checker(argc, argv, [](kit::Checker& test) {
    const int coins = test.input.integer("N", 1, 1'000'000);
    const int first = test.output.integer("the first heap", 0, coins);
    const int second = test.output.integer("the second heap", 0, coins);
    if (first + second != coins) test.output.reject("the heaps do not add up to N");
  });
}
