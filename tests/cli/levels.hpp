#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "tests/cli/harness.hpp"

namespace judge::e2e {

// A level of isolation, and who runs judge.
struct Setting {
  std::string level;
  User user;

  bool has_cgroups() const { return level.starts_with("cgroup"); }
  std::string name() const;
};

std::ostream& operator<<(std::ostream& stream, const Setting& setting);

// JUDGE_TEST_LEVELS keeps only the levels that it names, and fails the tests of one that does not
// work here instead of skipping them.
std::vector<Setting> settings();

// The landlock level is not forced. judge has to find it by itself, under Docker's restrictions.
class LevelTest : public JudgeTest {
 protected:
  // For SetUp(). Skips the test where the setting cannot be had.
  void use(const Setting& setting);
};

// Runs each TEST_P in every setting. Instantiate with JUDGE_TEST_ON_EACH_LEVEL.
class EachLevelTest : public LevelTest, public ::testing::WithParamInterface<Setting> {
 protected:
  void SetUp() override { use(GetParam()); }
};

#define JUDGE_TEST_ON_EACH_LEVEL(suite)                                \
  INSTANTIATE_TEST_SUITE_P(On, suite, ::testing::ValuesIn(settings()), \
                           [](const auto& setting) { return setting.param.name(); })

}  // namespace judge::e2e
