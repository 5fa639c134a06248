#include "engine/stress/cuts.hpp"

#include <gmock/gmock.h>

#include <random>

namespace judge {
namespace {

using ::testing::Contains;

std::vector<std::string> after_each_cut(const std::string& text) {
  const Table table = Table::parse(text);
  std::vector<std::string> results;
  for (const Cut& cut : cuts_of(table)) results.push_back(cut.applied_to(table).text());
  return results;
}

TEST(Cuts, KeepCountsAndReferencesRight) {
  const struct {
    const char *why, *before, *after;
  } cases[] = {
      {"an array's item", "3\n7 8 9\n", "2\n7 9\n"},
      {"a string's letter", "4\nabcd\n", "3\nabd\n"},
      {"a row above a place", "2 3\n0 1 0\n0 0 0\n2 3 4\n", "1 3\n0 0 0\n1 3 4\n"},
      {"a column, though the next line is as wide", "2 3\n0 1 0\n0 0 0\n2 3 4\n",
       "2 2\n0 0\n0 0\n2 2 4\n"},
      {"a maze's column", "2 3\n#.#\n#R#\n", "2 2\n.#\nR#\n"},
      {"a column of digits", "2 3\n101\n110\n", "2 2\n11\n10\n"},
      {"a matrix's row and column", "3\n1 2 3\n4 5 6\n7 8 9\n", "2\n1 3\n7 9\n"},
      {"an edge", "9 2\n1 5\n5 9\n", "9 1\n5 9\n"},
      {"a vertex", "9 2\n1 5\n5 9\n", "8 2\n1 5\n5 8\n"},
      {"a tree's edge", "4\n1 2\n2 3\n3 4\n", "3\n1 2\n2 3\n"},
      {"an item before queries", "3 1\n7 8 9\n2 3\n", "2 1\n8 9\n1 2\n"},
      {"a list with its own count", "2\n5 6\n3\n7 8 9\n", "2\n5 6\n2\n7 9\n"},
      {"one of several tests", "2\n2\n5 6\n3\n7 8 9\n", "1\n3\n7 8 9\n"},
      {"a line that nothing counts", "ab\ncd\nef\n", "ab\nef\n"},
  };
  for (const auto& c : cases) EXPECT_THAT(after_each_cut(c.before), Contains(c.after)) << c.why;
}

TEST(Cuts, AnyTextComesBackWholeAndEveryCutShortensIt) {
  const std::vector<std::string> pieces = {
      "0", "1", "2", "3", " ", " ", "\n", "\n", "-", "#", "\r", "한", "9223372036854775807"};
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    std::string text;
    for (auto size = random() % 24; size > 0; --size) text += pieces[random() % pieces.size()];
    text += '\n';
    ASSERT_EQ(Table::parse(text).text(), text);
    for (const std::string& after : after_each_cut(text))
      ASSERT_LE(after.size(), text.size()) << text;
  }
}

}  // namespace
}  // namespace judge
