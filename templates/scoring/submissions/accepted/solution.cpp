// Pairs the first number with the last, and so on.

#include <cstdio>

int main() {
  long long n = 0;
  if (std::scanf("%lld", &n) != 1) return 1;
  std::printf("%lld\n", n * (n + 1) / 2);
}
