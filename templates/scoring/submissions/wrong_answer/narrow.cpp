// Adds in 32 bits, which is enough for the small subtask alone.

#include <cstdio>

int main() {
  unsigned n = 0;
  if (std::scanf("%u", &n) != 1) return 1;
  std::printf("%u\n", n * (n + 1) / 2);
}
