#include <stdio.h>

int main(void) {
  int a, b;
  scanf("%d %d", &a, &b);
  if (a == b) puts("0");
  if (a > b) printf("%d\n", a - b);
  if (a < b) printf("%d\n", b - a);
}
