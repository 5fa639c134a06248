// Halves before it multiplies, which rounds an odd N down.

#include <cstdio>

int main() {
  long long n = 0;
  if (std::scanf("%lld", &n) != 1) return 1;
  std::printf("%lld\n", n / 2 * (n + 1));
}
