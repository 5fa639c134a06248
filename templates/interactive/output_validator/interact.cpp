#include "kit/checker.hpp"

int main(int argc, char** argv) {
  return kit::run_checker(argc, argv, [](kit::Checker& test) {
    const int hidden = test.input.integer("N", 1, 1'000'000);
    for (int turn = 0; turn < 20; ++turn) {
      const int guess = test.output.integer("the guess", 1, 1'000'000);
      if (guess == hidden) {
        kit::say("=");
        return;
      }
      kit::say(hidden < guess ? "<" : ">");
    }
    test.output.reject("20 guesses did not find the number");
  });
}
