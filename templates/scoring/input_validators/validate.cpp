#include "kit/validator.hpp"

int main(int argc, char** argv) {
  return kit::run_validator(argc, argv, [](kit::Validator& in) {
    in.integer("N", 1, in.argument("max_n", 1'000'000'000));
    in.newline();
  });
}
