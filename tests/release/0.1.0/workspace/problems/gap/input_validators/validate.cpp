#include "kit/validator.hpp"

int main() {
  return kit::run_validator([](kit::Validator& in) {
    in.integer("A", 0, 1000);
    in.space();
    in.integer("B", 0, 1000);
    in.newline();
  });
}
