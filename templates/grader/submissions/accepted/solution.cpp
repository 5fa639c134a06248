// Pairs the first number with the last, and so on.

long long sum_to(int n) {
  return n * (n + 1LL) / 2;
}
