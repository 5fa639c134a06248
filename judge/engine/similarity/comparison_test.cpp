#include "engine/similarity/comparison.hpp"

#include <gmock/gmock.h>

#include "engine/similarity/similarity_page.hpp"

namespace judge {
namespace {

using ::testing::HasSubstr;

ComparedSource in_c(const std::string& name, const std::string& text,
                    std::vector<std::string> wrong_outputs = {}) {
  return {name, {{"main.c", Blob(text)}}, Syntax::c, std::move(wrong_outputs)};
}

constexpr const char* kOriginal = R"(
int gcd(int a, int b) { while (b) { int t = a % b; a = b; b = t; } return a; }
int main() { int n, g = 0, x; scanf("%d", &n); while (n--) { scanf("%d", &x); g = gcd(g, x); }
  printf("</pre><script>%d", g); })";
constexpr const char* kDisguised = R"(#include <stdio.h>
int main()
{
    int count, all = 0, next;  // my own work
    scanf("%d", &count);
    while (count--) { scanf("%d", &next); all = euclid(all, next); }
    printf("%d\n", all);
}
static int euclid(int p, int q) { while (q) { int r = p % q; p = q; q = r; } return p; })";
constexpr const char* kAnother = R"(
long v[99]; int main() { int k = 0; for (; scanf("%ld", v + k) == 1; k++);
  for (long d = v[1]; d > 0; --d) { int ok = 1; for (int i = 1; i < k; i++) ok &= v[i] % d == 0;
  if (ok) return printf("%ld", d), 0; } })";

TEST(SourceComparison, SeesThroughNamesLayoutCommentsAndOrder) {
  SourceComparison comparison;
  comparison.add(in_c("<b>ann", kOriginal, {"3:x", "4:y"}));
  comparison.add(in_c("bo", kAnother, {"4:z"}));
  comparison.add(in_c("cy", kDisguised, {"4:y"}));
  const SimilarityRanking ranking = comparison.rank();
  ASSERT_EQ(ranking.pairs.size(), 1U);
  EXPECT_EQ(ranking.pairs[0].second, 2U);
  EXPECT_GT(ranking.pairs[0].similarity, 0.5);
  EXPECT_EQ(ranking.pairs[0].equal_wrong_outputs, 1U);
  EXPECT_THAT(
      similarity_page(comparison, ranking, "<i>", Translator()),
      AllOf(HasSubstr("<mark>int gcd"), Not(HasSubstr("<script")), Not(HasSubstr("<b>ann"))));
}

TEST(SourceComparison, WhatMostHaveCountsForNothing) {
  SourceComparison comparison;
  for (int i = 0; i < 10; ++i) comparison.add(in_c(std::to_string(i), kOriginal));
  EXPECT_TRUE(comparison.rank().pairs.empty());
}

}  // namespace
}  // namespace judge
