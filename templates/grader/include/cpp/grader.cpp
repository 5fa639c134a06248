// Every solution is compiled together with this file.

#include <cstdio>

long long sum_to(int n);

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  std::printf("%lld\n", sum_to(n));
}
