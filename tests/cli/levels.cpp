#include "tests/cli/levels.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ostream>

namespace judge::e2e {
namespace {

std::string required_levels() {
  const char* names = std::getenv("JUDGE_TEST_LEVELS");
  return names != nullptr ? names : "";
}

}  // namespace

std::string Setting::name() const {
  std::string text = level + (user == User::root ? "_root" : "_user");
  std::ranges::replace(text, '-', '_');
  return text;
}

std::ostream& operator<<(std::ostream& stream, const Setting& setting) {
  return stream << setting.name();
}

std::vector<Setting> settings() {
  std::vector<Setting> all = {{"cgroup-v2", User::root}, {"cgroup-v2", User::ordinary},
                              {"cgroup-v1", User::root}, {"namespaces", User::ordinary},
                              {"landlock", User::root},  {"landlock", User::ordinary}};
  if (const std::string names = required_levels(); !names.empty()) {
    std::erase_if(all, [&](const Setting& setting) {
      return names.find(setting.level) == std::string::npos;
    });
  }
  return all;
}

void LevelTest::use(const Setting& setting) {
  if (setting.user == User::root && ::geteuid() != 0) GTEST_SKIP() << "this setting needs root";
  if (setting.user == User::ordinary) drop_root(BuiltIns::without);
  as_in_docker = setting.level == "landlock";

  const Report doctor = call_json({"doctor"});
  for (const Json& level : doctor["levels"].items()) {
    if (level["name"].text() != setting.level || level["works"].boolean()) continue;
    ASSERT_EQ(required_levels(), "") << level["obstacle"].text();
    GTEST_SKIP() << setting.level << " does not work here: " << level["obstacle"].text();
  }
  if (as_in_docker) {
    ASSERT_EQ(doctor["isolation"].text(), setting.level);
  } else {
    options_of_every_call = {"--isolation", setting.level};
  }
}

}  // namespace judge::e2e
