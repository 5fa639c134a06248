// Makes the heaps as even as they can be.

#include <cstdio>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  std::printf("%d %d\n", n / 2, n - n / 2);
}
