// Keeps a wrong guess in the range, so it never reaches the largest number.

#include <cstdio>

int main() {
  int low = 1;
  int high = 1'000'000;
  for (char reply = 0; reply != '=';) {
    const int guess = (low + high) / 2;
    std::printf("%d\n", guess);
    std::fflush(stdout);
    if (std::scanf(" %c", &reply) != 1) break;
    if (reply == '<') high = guess - 1;
    if (reply == '>') low = guess;
  }
}
