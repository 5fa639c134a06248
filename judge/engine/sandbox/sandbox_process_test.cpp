#include "engine/sandbox/sandbox_process.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "base/error.hpp"
#include "engine/sandbox/sandbox.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

RunRequest shell(const std::string& script) {
  return {.arguments = {"/bin/sh", "-c", script}};
}

class SandboxProcessTest : public ::testing::TestWithParam<Isolation> {
 protected:
  void SetUp() override {
    try {
      sandbox.level();
    } catch (const SystemError& error) {
      GTEST_SKIP() << error.cause().english();
    }
  }

  SandboxProcess start(SandboxProcessOptions options = {}) {
    options.policy = Policy::tool;
    for (const fs::path& folder : system_folders()) options.mounts.push_back(folder);
    return sandbox.start(options);
  }

  Sandbox sandbox{GetParam()};
};

INSTANTIATE_TEST_SUITE_P(EachLevel, SandboxProcessTest, ::testing::ValuesIn(isolation_levels()),
                         [](const auto& level) {
                           std::string name = name_of(level.param);
                           std::erase(name, '-');
                           return name;
                         });

TEST_P(SandboxProcessTest, ConnectsTheStreamsAndReportsTheExitCode) {
  RunRequest request = shell("cat /dev/stdin; echo oops > /dev/stderr; exit 7");
  request.input = Blob("some input");
  SandboxProcess process = start();
  const RunResult result = process.run(request);
  EXPECT_EQ(result.ending, Ending::exited);
  EXPECT_EQ(result.exit_code, 7);
  EXPECT_EQ(result.output.text(), "some input");
  EXPECT_EQ(result.errors.text(), "oops\n");

  request.merge_errors = true;
  EXPECT_EQ(process.run(request).output.text(), "some inputoops\n");
}

TEST_P(SandboxProcessTest, TellsASignalFromAnExitCode) {
  const RunResult result = start().run(shell("kill -ABRT $$"));
  EXPECT_EQ(result.ending, Ending::signalled);
  EXPECT_EQ(result.signal, SIGABRT);
}

TEST_P(SandboxProcessTest, StreamsMoreThanFitsInMemory) {
  RunRequest request = shell("cat");
  request.input = Blob(std::string(6 * kMiB, 'x'));
  EXPECT_TRUE(start().run(request).output == request.input);
}

TEST_P(SandboxProcessTest, PassesFilesInAndCollectsRegularOnesOnly) {
  SandboxProcess process = start({.files = {{"lib/shared.txt", Blob("A")}}});
  RunRequest request =
      shell("cat " + process.files_folder() + "/lib/shared.txt in/own.txt > in/a.out;" +
            "ln -s /bin/sh link.out; mkfifo pipe.out; echo x > other");
  request.files = {{"in/own.txt", Blob("B")}};
  request.collect = {"*.out"};
  const RunResult result = process.run(request);
  ASSERT_EQ(result.files.size(), 1) << result.errors.text();
  EXPECT_EQ(result.files.at("in/a.out").text(), "AB");
  EXPECT_EQ(process.run(shell("ls -A")).output.text(), "");
}

TEST_P(SandboxProcessTest, RefusesAFileNameThatLeavesItsFolder) {
  EXPECT_THROW(start({.files = {{"../x", Blob("")}}}), SystemError);
}

TEST_P(SandboxProcessTest, ShowsMountsReadOnlyThroughTheirLinksButNotWhatIsHidden) {
  const testing::TempDir host;
  fs::permissions(host.path(), fs::perms::all);
  fs::permissions(host.write("tools/v1/shown", "shown"), fs::perms::all);
  host.write("tools/v1/cache/secret", "secret");
  host.write("tools/other", "other");
  fs::create_symlink("v1", host.path() / "tools/current");
  sandbox.hide(host.path() / "tools/v1/cache");

  const std::string tools = host.path() / "tools";
  const RunResult result = start({.mounts = {tools + "/current", "/no/such/folder"}})
                               .run(shell("T=" + tools + "; echo changed > $T/v1/shown;" +
                                          "cat $T/current/shown $T/current/cache/secret $T/other"));
  EXPECT_EQ(result.output.text(), "shown");
}

TEST_P(SandboxProcessTest, SharesAFileFromAPrivateFolder) {
  const testing::TempDir host;
  SandboxProcess process = start({.shared_files = {{"deep/name", host.write("large", "content")}}});
  EXPECT_EQ(process.run(shell("cat " + process.files_folder() + "/deep/name")).output.text(),
            "content");
}

TEST_P(SandboxProcessTest, StopsARunAtEachLimitAndServesTheNext) {
  const struct {
    const char* script;
    Limits limits;
    Ending want;
  } cases[] = {
      {"while :; do :; done", {.cpu_time = 100ms}, Ending::cpu_limit},
      {"(while :; do :; done) & sleep 60",
       {.cpu_time = 100ms, .wall_time = 20s},
       Ending::cpu_limit},
      {"sleep 60", {.wall_time = 100ms}, Ending::wall_limit},
      {"head -c 60000000 /dev/zero | tail", {.memory_bytes = 20 * kMiB}, Ending::memory_limit},
      {"yes", {.output_bytes = 1000}, Ending::output_limit},
      {"printf 12; printf 3 >&2", {.output_bytes = 2}, Ending::output_limit},
      {"printf 12; printf 3 >&2", {.output_bytes = 3}, Ending::exited},
  };
  SandboxProcess process = start();
  for (const auto& c : cases) {
    RunRequest request = shell(c.script);
    request.limits = c.limits;
    const RunResult result = process.run(request);
    EXPECT_EQ(result.ending, c.want) << c.script;
    EXPECT_LE(result.output.size() + result.errors.size(), c.limits.output_bytes) << c.script;
  }
}

TEST_P(SandboxProcessTest, BoundsTheWorkingFolder) {
  RunRequest request = shell("head -c 3000000 /dev/zero > big");
  request.limits.scratch_bytes = kMiB;
  EXPECT_FALSE(start().run(request).succeeded());
}

TEST_P(SandboxProcessTest, CancelsOneRunAndNotTheNext) {
  SandboxProcess process = start();
  RunRequest request = shell("sleep 60");
  request.limits.wall_time = 60s;
  std::stop_source stop;
  const std::jthread canceller([&] {
    std::this_thread::sleep_for(20ms);
    stop.request_stop();
  });
  EXPECT_EQ(process.run(request, stop.get_token()).ending, Ending::cancelled);
  EXPECT_TRUE(process.run(shell("sleep 0.05")).succeeded());
}

TEST_P(SandboxProcessTest, AProgramThatCannotStartIsTheJudgesFault) {
  try {
    start().run({.arguments = {"/no/such/program"}});
    FAIL() << "no error";
  } catch (const SystemError& error) {
    EXPECT_THAT(error.what(), HasSubstr("cannot start /no/such/program"));
  }
}

TEST(Sandbox, FindsALevelWithNoConfiguration) {
  Sandbox sandbox;
  EXPECT_EQ(parse_isolation(name_of(sandbox.level())), sandbox.level());
}

}  // namespace
}  // namespace judge
