// Processes, threads and signals.

#include "base/process.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::StrEq;
using ::testing::ThrowsMessage;

class Processes : public ::testing::Test {
 protected:
  Processes() {
    int ends[2];
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) throw_errno(msg("cannot make a channel"));
    ours.reset(ends[0]);
    theirs.reset(ends[1]);
  }

  Process::Options shell(const std::string& script) const {
    return {.program = "/bin/sh", .arguments = {"-c", script}, .channel = theirs.get()};
  }

  std::string all_that_was_said() {
    theirs.reset();
    return read_all(ours.get(), kKiB);
  }

  UniqueFd ours, theirs;
};

TEST_F(Processes, StatusTellsASignalFromAnExit) {
  const int exited = Process(shell("exit 9")).wait();
  EXPECT_TRUE(WIFEXITED(exited) && WEXITSTATUS(exited) == 9);
  const int killed = Process(shell("kill -9 $$")).wait();
  EXPECT_TRUE(WIFSIGNALED(killed) && WTERMSIG(killed) == SIGKILL);
  EXPECT_THROW(Process({.program = "/absent"}).wait(), SystemError);
}

TEST_F(Processes, InheritOnlyWhatTheyAreGiven) {
  const UniqueFd stray{::fcntl(ours.get(), F_DUPFD, 100)};
  ::setenv("JUDGE_TEST_WORD", "inherited", 1);
  Process::Options options =
      shell("[ -e /proc/$$/fd/100 ] && echo stray >&3; echo \"[$JUDGE_TEST_WORD]\" >&3");
  Process(options).wait();
  options.inherit_environment = true;
  Process(options).wait();
  EXPECT_EQ(all_that_was_said(), "[]\n[inherited]\n");
}

TEST_F(Processes, GetTheirArgumentsUnchanged) {
  Process::Options options = shell("printf '[%s]' \"$@\" >&3");
  options.arguments.insert(options.arguments.end(), {"sh", "a b", "", "\"c\""});
  Process(options).wait();
  EXPECT_EQ(all_that_was_said(), "[a b][][\"c\"]");
}

TEST_F(Processes, ADetachedOneIsNotWaitedFor) {
  Process::Options options = shell("read word <&3; echo $word >&3");
  options.detached = true;
  EXPECT_EQ(Process(options).wait(), 0);
  write_all(ours.get(), "alive\n");
  EXPECT_EQ(all_that_was_said(), "alive\n");
}

TEST(Path, HoldsOnlyExecutableFilesInAbsoluteFolders) {
  const testing::TempDir temp;
  temp.write("plain/tool", "");
  temp.write("folder/tool/file", "");
  const fs::path tool = temp.write("bin/tool", "");
  fs::permissions(tool, fs::perms{0755});
  std::string path = fs::relative(tool.parent_path());
  for (const char* name : {"plain", "folder", "bin"}) path += ':' + (temp.path() / name).string();
  const std::string saved = environment("PATH");
  ::setenv("PATH", path.c_str(), 1);
  EXPECT_THAT(find_all_on_path("tool"), ElementsAre(tool));
  EXPECT_EQ(find_on_path("absent"), "");
  ::setenv("PATH", saved.c_str(), 1);
}

TEST(Parallel, DoesEachItemOnceAndSharesNoLane) {
  std::vector<int> visits(1000);
  std::atomic<bool> busy[3] = {};
  parallel_for(visits.size(), 3, [&](std::size_t item, std::size_t lane) {
    ASSERT_LT(lane, 3U);
    EXPECT_FALSE(busy[lane].exchange(true));
    ++visits[item];
    busy[lane] = false;
  });
  EXPECT_THAT(visits, Each(1));
}

TEST(Parallel, ThrowsForTheLowestItemEvenWhenItFailsLast) {
  std::atomic<bool> second_failed = false;
  const auto work = [&](std::size_t item, std::size_t) {
    EXPECT_LT(item, 2U);
    if (item == 0) testing::eventually([&] { return second_failed.load(); });
    second_failed = true;
    throw std::runtime_error(std::to_string(item));
  };
  EXPECT_THAT([&] { parallel_for(100, 2, work); }, ThrowsMessage<std::runtime_error>(StrEq("0")));
}

// Exits with the number of the signal that Interrupted carries.
[[noreturn]] void interrupt_self(int times) {
  install_signal_handlers();
  throw_if_interrupted();
  for (int i = 0; i < times; ++i) ::raise(SIGTERM);
  pollfd wake = {.fd = interrupt_fd(), .events = POLLIN};
  try {
    if (::poll(&wake, 1, 0) == 1) throw_if_interrupted();
  } catch (const Interrupted& interrupted) {
    ::_exit(interrupted.signal);
  }
  ::_exit(0);
}

TEST(InterruptDeathTest, OneSignalThrowsAndASecondKills) {
  EXPECT_EXIT(interrupt_self(1), ::testing::ExitedWithCode(SIGTERM), "");
  EXPECT_EXIT(interrupt_self(2), ::testing::KilledBySignal(SIGTERM), "");
}

}  // namespace
}  // namespace judge
