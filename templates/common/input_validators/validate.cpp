#include "kit/validator.hpp"

int main() {
  return kit::run_validator([](kit::Validator& in) {
    in.integer("N", 1, 1'000'000);
    in.newline();
  });
}
