#include "tests/cli/programs.hpp"

namespace judge::e2e {

namespace {

constexpr const char* c_prelude = R"(#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static inline void spin(double seconds) {
  while (clock() < seconds * CLOCKS_PER_SEC) {
    for (volatile int i = 0; i < 100000; i++) {}
  }
}

static inline void hold(long mib) {
  volatile char *block = malloc(mib << 20);
  for (long i = 0; i < mib << 20; i += 4096) block[i] = 1;
}

static inline void pad(FILE *file, long count) {
  static char spaces[4096];
  memset(spaces, ' ', sizeof spaces);
  for (; count > 0; count -= 4096) fwrite(spaces, 1, count < 4096 ? count : 4096, file);
}
)";

std::string sum_main(const std::string& statements) {
  return R"(
int main(void) {
  int a, b;
  if (scanf("%d %d", &a, &b) != 2) return 99;
  )" + statements +
         R"(
  printf("%d\n", a + b);
  return 0;
}
)";
}

}  // namespace

std::string c_sum(const std::string& statements, const std::string& declarations) {
  return c_prelude + declarations + sum_main(statements);
}

std::string cpp_sum(const std::string& statements, const std::string& declarations) {
  return "#include <cstdio>\n" + declarations + sum_main(statements);
}

}  // namespace judge::e2e
