#include "setter/mutate/mutations.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace judge {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;

std::vector<std::string> mutants_of(const std::string& source) {
  std::vector<std::string> mutants;
  for (const Mutation& mutation : mutations_of(source)) {
    mutants.push_back(mutation.applied_to(source));
  }
  return mutants;
}

TEST(Mutations, CoverTheUsualMistakes) {
  const struct {
    const char *before, *after;
  } cases[] = {
      {"i < n", "i <= n"},
      {"i < n", "i + 1 < n"},
      {"i < n && j > k", "i < n && j >= k"},
      {"int a[1'000];", "int a[999];"},
      {"#define N 10LL", "#define N 11LL"},
      {"{ break; }", "{ continue; }"},
      {"a[i][j + k]", "a[j + k][i]"},
      {"{ seen[v] = x; }", "{ ; }"},
      {"{ std::sort(a, b); }", "{ ; }"},
      {"if (f(a)) g();", "if (1) g();"},
      {"(a && f(b, c) || d)", "(a  || d)"},
      {"return x[i] && y;", "return  y;"},
      {"std::min<int>(a, b)", "std::max<int>(a, b)"},
  };
  for (const auto& c : cases) EXPECT_THAT(mutants_of(c.before), Contains(c.after));
}

TEST(Mutations, LeaveAloneWhatIsNotLogic) {
  for (const char* source :
       {"#include <bits/stdc++.h>\n", "// a < 1\n/* b + 2 */", R"(f("a < \" 1", '+', '\'');)",
        R"--(R"x(a )" < 1)x")--", "std::map<int, std::vector<long>> m;", "{ int a = b; }",
        "void f(std::vector<int>&& a, auto&& b);", "x = 0x10 * 010 * 1.5;"}) {
    EXPECT_THAT(mutants_of(source), IsEmpty()) << source;
  }
}

TEST(Mutations, OfAnyTextKeepTheLineNumbers) {
  const std::vector<std::string> pieces = {"a",  "1", "(",  ")",  "[",  "]",  "{",
                                           "}",  "<", ">",  ";",  "if", " ",  "!",
                                           "&&", "=", "\n", "\"", "/*", "*/", "::"};
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string source;
    for (auto size = random() % 20; size > 0; --size) source += pieces[random() % pieces.size()];
    for (const std::string& mutant : mutants_of(source)) {
      ASSERT_EQ(std::ranges::count(mutant, '\n'), std::ranges::count(source, '\n')) << source;
    }
  }
}

}  // namespace
}  // namespace judge
