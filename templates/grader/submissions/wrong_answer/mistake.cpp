// Halves before it multiplies, which rounds an odd N down.

long long sum_to(int n) {
  return n / 2 * (n + 1LL);
}
