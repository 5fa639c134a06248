// Usage: bench-compare ANSWER OUTPUT. judge's default validator alone; exits 0 when it accepts.

#include "engine/grading/checker.hpp"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  return judge::check_output(judge::Blob::of_file(argv[1]), judge::Blob::of_file(argv[2])) ? 1 : 0;
}
