#include "kit/random.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace kit {
namespace {

std::string one_of_each_choice(Random& random) {
  std::string letters = "abcdefgh";
  random.shuffle(letters);
  std::string text = letters + ' ';
  text += random.pick(letters);
  text += random.take(letters);
  text += random.chance(1, 2) ? " yes " : " no ";
  text += std::to_string(random.between(10, 99)) + ' ';
  return text + std::to_string(random.between(-1000, 1000));
}

TEST(Random, EngineIsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.draw(UINT64_MAX), 0xe220a8397b1dcdaf);
  EXPECT_EQ(random.draw(UINT64_MAX), 0x6e789e6aa1b965f4);
  EXPECT_EQ(random.draw(UINT64_MAX), 0x06c45d188009454f);
}

// A change that breaks this test rewrites every generated suite.
TEST(Random, ChoicesArePinned) {
  Random random(2024);
  EXPECT_EQ(one_of_each_choice(random), "fbadgehc af yes 15 339");
}

TEST(Random, HugeRangesAreUnbiased) {
  // A bare remainder would land in the first third of this range half of the time.
  constexpr std::uint64_t kThird = std::uint64_t{1} << 62;
  Random random(1);
  int in_first_third = 0;
  for (int i = 0; i < 3000; ++i) in_first_third += random.draw(3 * kThird - 1) < kThird;
  EXPECT_NEAR(in_first_third, 1000, 100);
}

TEST(Random, SmallerDrawsGiveValuesNearerZero) {
  const struct {
    int low, high;
    std::vector<int> in_order;
  } cases[] = {
      {3, 5, {3, 4, 5}},
      {-5, -3, {-3, -4, -5}},
      {-1, 3, {0, 1, -1, 2, 3}},
      {-3, 1, {0, 1, -1, -2, -3}},
  };
  for (const auto& c : cases) {
    Random random(0);
    random.replay({0, 1, 2, 3, 4});
    for (const int want : c.in_order) EXPECT_EQ(random.between(c.low, c.high), want) << c.low;
  }
}

TEST(Random, TheWidestRangesReachBothEnds) {
  Random random(0);
  random.replay({UINT64_MAX, UINT64_MAX - 2, UINT64_MAX});
  EXPECT_EQ(random.between(INT64_MIN, INT64_MAX), INT64_MIN);
  EXPECT_EQ(random.between(INT64_MIN, INT64_MAX), INT64_MAX);
  EXPECT_EQ(random.between<std::uint64_t>(0, UINT64_MAX), UINT64_MAX);
}

TEST(Random, ChanceHoldsForExactlyTheHighestDraws) {
  for (int times = 0; times <= 4; ++times) {
    Random random(0);
    random.replay({3, 2, 1, 0});
    for (int i = 0; i < 4; ++i) EXPECT_EQ(random.chance(times, 4), i < times) << times;
  }
}

TEST(Random, ShuffleReachesEveryOrder) {
  Random random(1);
  std::set<std::string> orders;
  for (int i = 0; i < 500; ++i) {
    std::string letters = "abcd";
    random.shuffle(letters);
    orders.insert(letters);
  }
  EXPECT_EQ(orders.size(), 24U);
}

TEST(Random, TakeRemovesTheItemAndKeepsTheOrder) {
  Random random(0);
  random.replay({1});
  std::string letters = "abcd";
  EXPECT_EQ(random.take(letters), 'b');
  EXPECT_EQ(letters, "acd");
}

TEST(Random, ARecordReplaysUnderAnySeed) {
  Random original(1);
  original.start_recording();
  const std::string choices = one_of_each_choice(original);

  Random again(2);
  again.replay(original.recorded());
  EXPECT_EQ(one_of_each_choice(again), choices);
}

TEST(Random, AnEmptyReplayMakesTheSimplestChoices) {
  Random random(1);
  random.replay({});
  EXPECT_EQ(one_of_each_choice(random), "abcdefgh aa no 10 0");
}

TEST(Random, AReplayIsRecordedAsUsed) {
  Random random(1);
  random.replay({2, 99});
  random.start_recording();
  for (int i = 0; i < 3; ++i) random.draw(5);
  EXPECT_EQ(random.recorded(), (Draws{2, 5, 0}));
}

TEST(Random, RefusesImpossibleChoices) {
  Random random(1);
  EXPECT_THROW(random.between(2, 1), Error);
  EXPECT_THROW(random.chance(3, 2), Error);
  EXPECT_THROW(random.pick(std::string()), Error);
}

}  // namespace
}  // namespace kit
