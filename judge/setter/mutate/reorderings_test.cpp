#include "setter/mutate/reorderings.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace judge {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

// The first order of each thing.
std::vector<std::string> reordered(const std::string& source) {
  std::vector<std::string> sources;
  for (const auto& orders : reorderings_of(source)) {
    sources.push_back(orders.front().mutation.applied_to(source));
  }
  return sources;
}

// Each single change with each first order.
std::vector<std::string> combinations_of(const std::string& source) {
  const auto reorderings = reorderings_of(source);
  std::vector<Mutation> changes = mutations_of(source);
  for (const auto& orders : reorderings) changes.push_back(orders.front().mutation);
  std::vector<std::string> sources;
  for (const Mutation& change : changes) {
    for (const auto& orders : reorderings) {
      if (const auto both = combined(source, change, orders.front())) {
        sources.push_back(both->applied_to(source));
      }
    }
  }
  return sources;
}

TEST(Reorderings, KeepTheEntriesOfADirectionTogether) {
  const struct {
    const char *before, *after;
  } cases[] = {
      {"int d[] = {-w, 1, w};", "int d[] = {w, 1, -w};"},
      {"int x[3] = {1, 2, 3}, y[3]{4, 5, 6};", "int x[3] = {3, 2, 1}, y[3]{6, 5, 4};"},
      {"int x[] = {1, 2};\nconst int y[] = {3, 4,};",
       "int x[] = {2, 1};\nconst int y[] = {4, 3,};"},
      {"vector<int> x{1, 2}, y = {3, 4};", "vector<int> x{2, 1}, y = {4, 3};"},
      {"P d[] = {{1, 2}, {3, 4}, {5, 6}};", "P d[] = {{5, 6}, {3, 4}, {1, 2}};"},
      {"array<P, 2> d{{P(1, 2), P(3, 4)}};", "array<P, 2> d{{P(3, 4), P(1, 2)}};"},
      {"int d[2][3] = {{1, 2, 3}, {4, 5, 6}};", "int d[2][3] = {{3, 2, 1}, {6, 5, 4}};"},
      {"int d[] = {0, 1, 2, 3, 4};", "int d[] = {0, 4, 3, 2, 1};"},
      {"for (int d : {1, -m}) f(d);", "for (int d : {-m, 1}) f(d);"},
  };
  for (const auto& c : cases) EXPECT_THAT(reordered(c.before), ElementsAre(c.after));
}

TEST(Reorderings, TakeUnrelatedTablesApart) {
  EXPECT_THAT(reordered("int a[] = {1, 2}; int b[] = {1, 2, 3};"), SizeIs(2));
  EXPECT_THAT(reordered("int a[] = {1, 2}; int n; int b[] = {1, 2};"), SizeIs(2));
}

TEST(Reorderings, GiveFourDirectionsEveryOrderAndEightTheirRotations) {
  EXPECT_THAT(reorderings_of("int x[] = {0, 0, 1, -1}, y[] = {1, -1, 0, 0};"),
              ElementsAre(SizeIs(23)));
  EXPECT_THAT(reorderings_of("int d[] = {1, 2, 3, 4, 5, 6, 7, 8};"), ElementsAre(SizeIs(15)));
}

TEST(Reorderings, MoveWholeStatements) {
  const struct {
    const char *before, *after;
  } cases[] = {
      {"{ f(1); g(); }", "{ g(); f(1); }"},
      {"{ if (a) b(); else { c(); } ++n; }", "{ ++n; if (a) b(); else { c(); } }"},
      {"{ for (;;) if (a) b(); do c(); while (d); }",
       "{ do c(); while (d); for (;;) if (a) b(); }"},
      {"while (a) { if (b) break; int c; f(c); }", "while (a) { int c; f(c); if (b) break; }"},
  };
  for (const auto& c : cases) EXPECT_THAT(reordered(c.before), ElementsAre(c.after));
}

TEST(Reorderings, LeaveAloneWhatHasNoOrderToChoose) {
  for (const char* source :
       {"P p{a, b};", "return {a, b};", "enum E { a, b };", "int a[2] = {0, 0};", "f({a, b});",
        "{ int a = 1; f(a); return a; }", "struct S { int a; int b; };"}) {
    EXPECT_THAT(reordered(source), IsEmpty()) << source;
  }
}

TEST(Reorderings, CombineWithAChangeBesideWithinOrAround) {
  EXPECT_THAT(combinations_of("int d[] = {a, bb}; x = i < n;"),
              Contains("int d[] = {bb, a}; x = i <= n;"));
  EXPECT_THAT(combinations_of("{ f(i < n); go(); }"), Contains("{ go(); f(i <= n); }"));
  EXPECT_THAT(combinations_of("{ f(); for (int d : {a, bb}) g(d); }"),
              Contains("{ for (int d : {bb, a}) g(d); f(); }"));
}

TEST(Reorderings, OfAnyTextOnlyMoveIt) {
  const std::vector<std::string> pieces = {
      "a",  "1", "(",     ")",   "[]", "]",  "{", "{",   "}",    "}",        ",",     ";",
      "if", " ", "else ", "do ", "\n", "= ", ":", "for", "f();", "a[]{1,2}", "break;"};
  std::mt19937 random(1);
  int moved = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string source;
    for (auto size = random() % 20; size > 0; --size) source += pieces[random() % pieces.size()];
    for (const std::string& other : reordered(source)) {
      ASSERT_TRUE(std::ranges::is_permutation(other, source)) << source;
      ++moved;
    }
  }
  EXPECT_GT(moved, 1000);
}

}  // namespace
}  // namespace judge
