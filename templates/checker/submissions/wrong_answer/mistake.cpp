// Loses a coin when N is odd.

#include <cstdio>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  std::printf("%d %d\n", n / 2, n / 2);
}
