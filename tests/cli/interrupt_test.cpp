#include <algorithm>
#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/cgroups.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/process_tree.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;
using testing::cgroups_made_by;
using testing::LiveProcess;

bool is_running(const std::string& name) {
  return std::ranges::any_of(testing::live_descendants(),
                             [&](const LiveProcess& process) { return process.name == name; });
}

class CtrlC : public EachUserTest {
 protected:
  void expect_nothing_left(const Arguments& arguments, const std::string& once_running) {
    testing::Process judge(command(arguments));
    ASSERT_TRUE(testing::eventually([&] { return is_running(once_running); })) << judge.wait();
    const std::vector<LiveProcess> processes = testing::live_descendants();
    if (as_root()) {
      ASSERT_FALSE(cgroups_made_by(processes).empty());
    }

    judge.press_ctrl_c();
    const Outcome outcome = judge.wait();

    EXPECT_EQ(outcome.signal, SIGINT) << outcome;
    for (const LiveProcess& survivor : testing::live_descendants()) {
      ADD_FAILURE() << "still running: " << survivor.name;
    }
    EXPECT_EQ(cgroups_made_by(processes), std::vector<fs::path>{});
    EXPECT_TRUE(fs::is_empty(temporary_folder()));
  }

  void write_stubborn_program() const {
    write("main.c", c_sum(R"(
  signal(SIGINT, SIG_IGN);
  signal(SIGTERM, SIG_IGN);
  prctl(PR_SET_NAME, "stubborn");
  sleep(60);)",
                          "#include <sys/prctl.h>"));
  }
};
JUDGE_TEST_AS_EACH_USER(CtrlC);

TEST_P(CtrlC, DuringTheTestsLeavesNothing) {
  add_problem({.time_limit_seconds = 30});
  write_stubborn_program();
  expect_nothing_left({"submit", "main.c"}, "stubborn");
}

TEST_P(CtrlC, DuringRunLeavesNothing) {
  write_stubborn_program();
  write("input.txt", "1 2\n");
  expect_nothing_left({"run", "main.c", "--input", "input.txt", "--time-limit", "30"}, "stubborn");
}

TEST_P(CtrlC, DuringTheCompileLeavesNothingAndCachesNothing) {
  add_problem();
  write("main.cpp", cpp_sum("", "#include <bits/stdc++.h>"));
  expect_nothing_left({"submit", "main.cpp"}, "cc1plus");

  const Report again = call_json({"submit", "main.cpp"});
  ASSERT_TRUE(has_verdict(again, "AC"));
  EXPECT_FALSE(again["compile"]["cached"].boolean());
}

}  // namespace
}  // namespace judge::e2e
