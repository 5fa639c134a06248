#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <list>
#include <string>
#include <vector>

#include "tests/cli/assertions.hpp"
#include "tests/cli/levels.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/cgroups.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process_tree.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;
using testing::LiveProcess;

class KillRecovery : public EachLevelTest {
 protected:
  // Far less than the program would last if it were left alone.
  static constexpr std::chrono::seconds kPatience{20};

  // Kills judge in the middle of a test, along with every process named `also`, so that none of
  // them has a chance to clean up. Returns all that had been running.
  std::vector<LiveProcess> kill_judge(const std::string& also = "") {
    add_problem({.time_limit_seconds = 100, .tests = {{"secret/1", "1 2\n", "3\n"}}});
    write("main.c", c_sum(R"(
  if (a == 1) {
    for (int number = 1; number < NSIG; number++) signal(number, SIG_IGN);
    close(open("left-behind", O_WRONLY | O_CREAT, 0));
    prctl(PR_SET_PDEATHSIG, 0);
    if (fork() == 0) setsid();
    prctl(PR_SET_NAME, "stubborn");
    sleep(100);
  })",
                          "#include <sys/prctl.h>"));
    testing::Process judge(command({"submit", "main.c"}));
    std::vector<LiveProcess> processes;
    EXPECT_TRUE(testing::eventually([&] {
      processes = testing::live_descendants();
      return std::ranges::count(processes, "stubborn", &LiveProcess::name) > 0;
    }));
    for (const LiveProcess& process : processes) {
      if (process.name != "stubborn" || GetParam().level != "landlock") continue;
      host_folder_ = fs::read_symlink("/proc/" + std::to_string(process.pid) + "/cwd");
      EXPECT_TRUE(fs::exists(host_folder_));
    }
    EXPECT_EQ(testing::cgroups_made_by(processes).empty(), !GetParam().has_cgroups());
    for (const int signal : {SIGSTOP, SIGKILL}) {
      for (const LiveProcess& process : processes) {
        if (process.pid == judge.pid() || process.name == also) ::kill(process.pid, signal);
      }
    }
    EXPECT_EQ(judge.wait().signal, SIGKILL);
    return processes;
  }

  // Reaps the dead, as the machine's first process would.
  static bool everything_ends() {
    return testing::eventually([] { return ::waitpid(-1, nullptr, WNOHANG) < 0; }, kPatience);
  }

  void expect_no_trace_of(const std::vector<LiveProcess>& processes) const {
    EXPECT_EQ(testing::cgroups_made_by(processes), std::vector<fs::path>{});
    EXPECT_TRUE(fs::is_empty(temporary_folder()));
    EXPECT_FALSE(fs::exists(host_folder_)) << host_folder_;
  }

  void expect_next_run_to_work() const {
    add_problem({.tests = {{"secret/1", "2 2\n", "4\n"}}});
    EXPECT_TRUE(has_verdict(call_json({"submit", "main.c"}), "AC"));
  }

 private:
  fs::path host_folder_;  // the working folder, on a level that keeps it among the host's files
};
JUDGE_TEST_ON_EACH_LEVEL(KillRecovery);

TEST_P(KillRecovery, HelpersEndTheProgramAndCleanUpAfterJudge) {
  const std::vector<LiveProcess> processes = kill_judge();
  ASSERT_TRUE(everything_ends());
  expect_no_trace_of(processes);
  expect_next_run_to_work();
}

TEST_P(KillRecovery, TheProgramDiesWithTheHelpersAndTheNextRunCleansUp) {
  const std::vector<LiveProcess> processes = kill_judge("judge-sandbox");
  ASSERT_TRUE(everything_ends());
  expect_next_run_to_work();
  expect_no_trace_of(processes);
}

class CacheRecovery : public EachLevelTest {
 protected:
  CacheRecovery() {
    add_problem({.time_limit_seconds = 10});
    write("AC/main.c", c_sum());
    write("WA/main.c", c_sum("a++;"));
  }

  ~CacheRecovery() override { ::umount2(cache().c_str(), MNT_DETACH); }

  void expect_verdict(const std::string& verdict, bool from_cache) const {
    const Report report = call_json({"submit", verdict + "/main.c"});
    ASSERT_TRUE(has_verdict(report, verdict));
    EXPECT_EQ(report["compile"]["cached"].boolean(), from_cache);
  }

  // The builds, whole or not. Each also has a short list of the files that it depends on.
  std::vector<fs::path> entries() const {
    std::vector<fs::path> found;
    for (const auto& entry : fs::recursive_directory_iterator(cache())) {
      if (entry.path().filename().native().size() >= 64 &&
          testing::read_text(entry.path()).find("\177ELF") != std::string::npos) {
        found.push_back(entry.path());
      }
    }
    return found;
  }

  void mount_cache(unsigned long flags, const std::string& options) const {
    ASSERT_EQ(::mount("cache", cache().c_str(), "tmpfs", flags, options.c_str()), 0);
  }
};
JUDGE_TEST_ON_EACH_LEVEL(CacheRecovery);

TEST_P(CacheRecovery, EightJudgesShareAColdCache) {
  const Phrases verdicts = {"AC", "WA", "AC", "WA", "AC", "WA", "AC", "WA"};
  std::list<testing::Process> judges;
  for (const std::string& verdict : verdicts) {
    judges.emplace_back(command({"submit", verdict + "/main.c", "--json"}));
  }
  auto verdict = verdicts.begin();
  for (testing::Process& judge : judges) {
    const Outcome outcome = judge.wait();
    EXPECT_TRUE(has_verdict({outcome, Json::parse(outcome.out)}, *verdict++));
  }
  EXPECT_EQ(entries().size(), 2);
  expect_verdict("AC", true);
  expect_verdict("WA", true);
}

TEST_P(CacheRecovery, DamageCostsACompileAndIsMended) {
  expect_verdict("AC", false);
  const fs::path entry = entries().at(0);
  std::string flipped = testing::read_text(entry);
  flipped[flipped.size() / 2] ^= 1;
  expect_verdict("WA", false);
  const std::string of_another = testing::read_text(entries().at(entries()[0] == entry ? 1 : 0));

  for (const std::string& content : {flipped, flipped.substr(0, 1000), of_another}) {
    testing::write_text(entry, content);
    expect_verdict("AC", false);
  }
  fs::remove(entry);
  ASSERT_EQ(::mkfifo(entry.c_str(), 0666), 0);
  expect_verdict("AC", false);
  expect_verdict("AC", true);

  fs::remove_all(cache());
  testing::write_text(cache(), "a file where the folder was");
  expect_verdict("AC", false);
}

TEST_P(CacheRecovery, AFullOrReadOnlyDiskOnlyMisses) {
  if (::unshare(CLONE_NEWNS) != 0) GTEST_SKIP() << "making a small disk needs the right to mount";
  ASSERT_EQ(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), 0);
  fs::create_directory(cache());
  ASSERT_NO_FATAL_FAILURE(mount_cache(0, "size=64k"));
  expect_verdict("AC", false);
  EXPECT_EQ(entries(), std::vector<fs::path>{}) << "half an entry is left";

  ASSERT_NO_FATAL_FAILURE(mount_cache(MS_REMOUNT, "size=16m"));
  expect_verdict("AC", false);
  ASSERT_NO_FATAL_FAILURE(mount_cache(MS_REMOUNT | MS_RDONLY, ""));
  expect_verdict("AC", true);
  expect_verdict("WA", false);
}

}  // namespace
}  // namespace judge::e2e
