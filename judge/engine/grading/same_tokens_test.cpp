#include "engine/grading/same_tokens.hpp"

#include <gtest/gtest.h>

#include <random>

#include "base/text.hpp"

namespace judge {
namespace {

TEST(SameTokens, AgreesWithSplittingIntoWords) {
  using namespace std::string_view_literals;
  constexpr std::string_view kBlanks = " \t\n\v\f\r";
  constexpr std::string_view kLetters = "a1\0\b\x0e\x1f!\x89\xa0\xff"sv;
  std::mt19937 random(1);
  const auto run_of = [&](std::string_view choices, std::size_t least, std::size_t most) {
    std::string text(least + random() % (most - least + 1), ' ');
    for (char& c : text) c = choices[random() % choices.size()];
    return text;
  };
  int alike = 0;
  for (int round = 0; round < 600; ++round) {
    const std::size_t widest = round % 3 == 0 ? 1 : round % 3 == 1 ? 3 : 150;
    std::string left = run_of(kBlanks, 0, widest);
    std::string right;
    for (std::size_t words = random() % (round < 20 ? 3000 : 60); words > 0; --words) {
      const std::string word = run_of(kLetters, 1, 9);
      left += word + run_of(kBlanks, 1, widest);
      right += run_of(kBlanks, 1, widest) + word;
    }
    if (round % 2 == 0 && !right.empty())
      right[random() % right.size()] = round % 4 == 0 ? ' ' : 'a';
    const bool same = split_words(left) == split_words(right);
    alike += same ? 1 : 0;
    ASSERT_EQ(have_same_tokens(Blob(left), Blob(right)), same) << "round " << round;
  }
  EXPECT_GT(alike, 300);
  EXPECT_LT(alike, 500);
}

}  // namespace
}  // namespace judge
