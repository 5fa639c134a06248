#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

using Doctor = JudgeTest;

TEST_F(Doctor, NamesTheLevelThatVerdictsUse) {
  add_problem();
  const std::string level = call_json({"doctor"})["isolation"].text();
  EXPECT_EQ(submit("main.c", c_sum())["isolation"].text(), level);
  EXPECT_TRUE(mentions(call({"submit", "main.c"}).out, {"sandbox: " + level}));
}

TEST_F(Doctor, SaysWhatToInstall) {
  environment["PATH"] = temporary_folder();
  const Outcome outcome = call({"doctor"});
  EXPECT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(mentions(outcome.out, {"✗ C++20", "apt-get install g++"}));
}

TEST_F(Doctor, AForcedLevelNeverFallsBack) {
  add_problem();
  as_in_docker = true;
  const Report report = submit("main.c", c_sum(), {"--isolation", "namespaces"});
  EXPECT_TRUE(exits_with(report.outcome, 3));
  EXPECT_TRUE(mentions(report["error"].text(), {"namespaces does not work here"}));
}

TEST_F(Doctor, WithNoSandboxJudgeRefusesUnlessTold) {
  add_problem();
  write("main.c", c_sum());
  const auto on_an_old_kernel = [&](const Arguments& arguments) {
    testing::Command judge = command(arguments);
    judge.as_in_docker = judge.without_landlock = true;
    return testing::run_command(judge);
  };
  const Outcome refused = on_an_old_kernel({"submit", "main.c"});
  EXPECT_TRUE(exits_with(refused, 3));
  EXPECT_TRUE(mentions(refused.err, {"no level of isolation", "--isolation none"}));

  const Outcome doctor = on_an_old_kernel({"doctor"});
  EXPECT_TRUE(exits_with(doctor, 3));
  EXPECT_TRUE(mentions(doctor.out, {"cannot use Landlock", "For a stronger level"}));

  const Outcome told = on_an_old_kernel({"submit", "main.c", "--isolation", "none"});
  EXPECT_TRUE(exits_with(told, 0));
  EXPECT_TRUE(mentions(told.out, {"sandbox: none"}));
}

}  // namespace
}  // namespace judge::e2e
