// What the machine does to a run must not become the program's verdict.

#include <sched.h>
#include <sys/mount.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include "tests/cli/assertions.hpp"
#include "tests/cli/levels.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/process_tree.hpp"

namespace judge::e2e {
namespace {

using namespace std::chrono_literals;

// While it lives, this thread and what it starts share one core with busy loops.
class CrowdedCore {
 public:
  explicit CrowdedCore(int loops) {
    EXPECT_EQ(::sched_getaffinity(0, sizeof before_, &before_), 0);
    cpu_set_t one{};
    CPU_SET(::sched_getcpu(), &one);
    EXPECT_EQ(::sched_setaffinity(0, sizeof one, &one), 0);
    for (int i = 0; i < loops; ++i) {
      loops_.emplace_back([](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
        }
      });
    }
  }
  CrowdedCore(const CrowdedCore&) = delete;
  ~CrowdedCore() { ::sched_setaffinity(0, sizeof before_, &before_); }

 private:
  cpu_set_t before_{};
  std::vector<std::jthread> loops_;
};

// judge run never repeats a run, so these tests see the first measurement.
class Waiting : public EachLevelTest {
 protected:
  void SetUp() override {
    EachLevelTest::SetUp();
    write("input", "1 2\n");
  }

  // The limit on waiting is 1.4 s.
  const Arguments arguments = {"run", "main.c", "--input", "input", "--time-limit", "0.2"};
};
JUDGE_TEST_ON_EACH_LEVEL(Waiting);

TEST_P(Waiting, ForACoreIsNotCountedEvenOfThreadsThatHaveEnded) {
  write("main.c", c_sum(R"(
  for (long i = 1; i <= 15; i++) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, work, (void *)i) || pthread_join(thread, NULL)) return 1;
  })",
                        R"(
#include <pthread.h>
void *work(void *i) { return spin((long)i / 100.0), NULL; })"));
  ASSERT_TRUE(exits_with(call(arguments), 0));
  const CrowdedCore core(16);
  EXPECT_TRUE(exits_with(call(arguments), 0));
}

TEST_P(Waiting, ForJudgeToReadTheOutputIsNotCounted) {
  write("main.c", c_sum(R"(
  prctl(PR_SET_NAME, "writer");
  usleep(500000);
  pad(stdout, 1 << 18);)",
                        "#include <sys/prctl.h>"));
  testing::Process judge(command(arguments));
  ASSERT_TRUE(testing::eventually([] {
    return std::ranges::count(testing::live_descendants(), "writer", &testing::LiveProcess::name) >
           0;
  }));
  ::kill(judge.pid(), SIGSTOP);
  std::this_thread::sleep_for(2s);
  ::kill(judge.pid(), SIGCONT);
  EXPECT_EQ(judge.wait().exit_code, 0);
}

TEST_P(Waiting, OfTheProgramsOwnMakingEndsTheRun) {
  for (const char* statements : {"for (;;) usleep(5000);", "raise(SIGSTOP);"}) {
    write("main.c", c_sum(statements));
    const Outcome outcome = call(arguments);
    EXPECT_TRUE(exits_with(outcome, 1));
    EXPECT_TRUE(mentions(outcome.err, {"still waiting"})) << statements;
  }
}

using BusyMachine = JudgeTest;

TEST_F(BusyMachine, ATestThatStalledIsRunAgain) {
  const std::string source = c_sum(R"(
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  long until;
  if (scanf("%ld", &until) == 1 && now.tv_sec * 1000 + now.tv_nsec / 1000000 < until) sleep(100);)");
  add_problem();
  ASSERT_TRUE(has_verdict(submit("main.c", source), "AC"));
  const auto until = (std::chrono::system_clock::now() + 1s).time_since_epoch() / 1ms;
  add_problem({.time_limit_seconds = 0.05,
               .tests = {{"sample/1", "1 2 " + std::to_string(until) + "\n", "3\n"}}});
  EXPECT_TRUE(has_verdict(submit("main.c", source), "AC"));
}

// Under landlock, the working folders are in the temporary folder.
class SmallDisk : public JudgeTest {
 protected:
  void SetUp() override {
    if (::unshare(CLONE_NEWNS) != 0) GTEST_SKIP() << "making a small disk needs the right to mount";
    ASSERT_EQ(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), 0);
    ASSERT_EQ(::mount("disk", disk.path().c_str(), "tmpfs", 0, "mode=1777"), 0);
    std::filesystem::permissions(disk.path(), std::filesystem::perms::all);
    environment["TMPDIR"] = disk.path();
    options_of_every_call = {"--isolation", "landlock"};
    add_problem();
  }
  void TearDown() override { ::umount2(disk.path().c_str(), MNT_DETACH); }

  void resize(const std::string& options) const {
    ASSERT_EQ(::mount(nullptr, disk.path().c_str(), nullptr, MS_REMOUNT, options.c_str()), 0);
  }

  testing::TempDir disk;
};

TEST_F(SmallDisk, IsNoCompileError) {
  const std::string large = c_sum("a += table[a + 1];", "char table[30 << 20] = {1};");
  for (const auto& [size, source] :
       {std::pair("size=300k", c_sum()), std::pair("size=40m", large)}) {
    ASSERT_NO_FATAL_FAILURE(resize(size));
    const Report report = submit("main.c", source);
    EXPECT_TRUE(exits_with(report.outcome, 3)) << size;
    EXPECT_TRUE(mentions(report["error"].text(), {disk.path(), "TMPDIR"}));
  }
  EXPECT_TRUE(has_verdict(submit("main.c", "int main(void) { return oops; }"), "CE"));
  ASSERT_NO_FATAL_FAILURE(resize("size=200m"));
  EXPECT_TRUE(has_verdict(submit("main.c", large), "AC"));
}

TEST_F(SmallDisk, IsNeitherACrashNorAWrongAnswer) {
  for (const std::string failure : {"abort();", "a++;"}) {
    const std::string source = c_sum(R"(
  FILE *file = fopen("notes", "w");
  pad(file, 8 << 20);
  if (ferror(file)) )" + failure);
    ASSERT_NO_FATAL_FAILURE(resize("size=200m"));
    ASSERT_TRUE(has_verdict(submit("main.c", source), "AC"));
    ASSERT_NO_FATAL_FAILURE(resize("size=6m"));
    EXPECT_TRUE(has_verdict(submit("main.c", source, {"--jobs", "1"}), "JE", {"free"}));
  }
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("abort();")), "RTE"));
}

}  // namespace
}  // namespace judge::e2e
