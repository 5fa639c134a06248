#include "engine/sandbox/diagnosis.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

TEST(Remedies, FitWhatIsInTheWay) {
  const struct {
    std::optional<Isolation> strongest;
    Machine machine;
    const char* command;
  } cases[] = {
      {Isolation::landlock, {.is_root = true, .in_container = true}, "docker run --privileged"},
      {Isolation::landlock, {.apparmor_restricts_namespaces = true}, "apparmor_parser -r"},
      {std::nullopt, {.namespace_setting = "a.b=1"}, "sudo sysctl -w a.b=1"},
      {Isolation::namespaces, {.has_cgroup_v2 = true, .has_systemd = true}, "enable-linger"},
      {Isolation::namespaces, {}, "sudo '/"},
  };
  for (const auto& c : cases) {
    EXPECT_THAT(remedies_for(c.strongest, c.machine).at(0).command,
                ::testing::HasSubstr(c.command));
  }
  EXPECT_TRUE(remedies_for(Isolation::cgroup_v1, {.is_root = true}).empty());
}

}  // namespace
}  // namespace judge
