#include "tests/fuzz/targets.hpp"

#include <gtest/gtest.h>

#include <random>
#include <string>

namespace judge::fuzz {
namespace {

TEST(FuzzTargets, TakeTheirExamplesAndSurviveDamageToThem) {
  std::mt19937 random(1);
  for (const Target& target : targets()) {
    EXPECT_NO_THROW(target.feed(target.example)) << target.name;
    for (int round = 0; round < 100; ++round) {
      std::string bytes(target.example);
      const std::size_t place = random() % bytes.size();
      bytes[place] = static_cast<char>(random());
      bytes.erase(random() % bytes.size(), round % 4);
      EXPECT_NO_THROW(run(target, bytes)) << target.name << ": " << bytes;
    }
  }
}

}  // namespace
}  // namespace judge::fuzz
