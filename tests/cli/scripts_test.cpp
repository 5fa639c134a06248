#include <unistd.h>

#include <filesystem>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/installation.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

// The real scripts and CMake, on a stand-in project whose "judge" is a shell script. The package
// tools are stand-ins too, so nothing is ever installed.
class SetUpScript : public JudgeTest {
 protected:
  SetUpScript() {
    fs::create_directories(project / "cmake");
    fs::copy(checkout() / "scripts", project / "scripts");
    write(project / "CMakeLists.txt", R"(
cmake_minimum_required(VERSION 3.22)
project(stand_in NONE)
add_custom_target(judge COMMAND sh judge/build.sh ${PROJECT_BINARY_DIR} ${JUDGE_SERVER}
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
)");
    write(project / "judge/build.sh", R"(set -e
cat >/dev/null
echo built | tee -a "$HOME/builds"
install -D judge/main.sh "$1/bin/judge"
install -D judge/main.sh "$1/libexec/judge/judge-sandbox"
if [ "$2" = ON ]; then install -D judge/main.sh "$1/libexec/judge/judge-server"; fi
)");
    write_main("echo first");

    write("missing", "");
    write("builds", "");
    write("installs", "");
    write_tool("dpkg-query", R"(
for name; do grep -qxe "$name" "$HOME/missing" || echo "<$name installed>"; done)");
    write_tool("apt-get", R"(echo "$@" | tee -a "$HOME/installs")");
    write_tool("sudo", R"(echo sudo >>"$HOME/installs"; exec "$@")");
    environment["PATH"] = (home() / "tools").string() + ":" + environment["PATH"];
  }

  void write_main(const std::string& body) const {
    write(project / "judge/main.sh", "#!/bin/sh\n" + body + "\n");
  }

  void write_tool(const std::string& name, const std::string& body) const {
    fs::permissions(write("tools/" + name, "#!/bin/sh\n" + body + "\n"), fs::perms::owner_all);
  }

  testing::Command script_command(const Arguments& arguments = {},
                                  const CallOptions& options = {}) const {
    testing::Command result = command(arguments, options);
    result.arguments.front() = script;
    return result;
  }

  Outcome call_script(const Arguments& arguments = {}, const CallOptions& options = {}) const {
    return testing::run_command(script_command(arguments, options));
  }

  std::string log(const std::string& name) const { return testing::read_text(home() / name); }

  const fs::path project = home() / "my checkout";
  fs::path script = project / "scripts/judge";
};

TEST_F(SetUpScript, LeavesArgumentsStreamsFolderAndExitCodeToJudge) {
  write_main(R"(printf '[%s]' "$@" "$PWD"; cat; exit 7)");
  script = home() / "link";
  fs::create_symlink("my checkout/scripts/judge", script);
  const Outcome outcome = call_script({"two words", ""}, {.input = "typed"});
  EXPECT_TRUE(exits_with(outcome, 7));
  EXPECT_EQ(outcome.out, "[two words][][" + home().string() + "]typed");
}

TEST_F(SetUpScript, BuildsOnlyAfterAChange) {
  EXPECT_EQ(call_script().out, "first\n");
  EXPECT_EQ(call_script().err, "");
  EXPECT_EQ(log("builds"), "built\n");
  write_main("echo second");
  EXPECT_EQ(call_script().out, "second\n");
}

TEST_F(SetUpScript, FailedBuildExitsThreeAndNeverRunsTheOldBinary) {
  ASSERT_EQ(call_script().out, "first\n");
  write(project / "judge/build.sh", "exit 1\n");
  const Outcome outcome = call_script();
  EXPECT_TRUE(exits_with(outcome, 3));
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(Json::parse(call_script({"list", "--json"}).out).has("error"));
}

TEST_F(SetUpScript, ConcurrentCallsShareOneBuild) {
  testing::Process one(script_command());
  testing::Process other(script_command());
  EXPECT_EQ(one.wait().out, "first\n");
  EXPECT_EQ(other.wait().out, "first\n");
  EXPECT_EQ(log("builds"), "built\n");
}

TEST_F(SetUpScript, SurvivesAMoveOfTheCheckout) {
  ASSERT_EQ(call_script().out, "first\n");
  fs::rename(project, home() / "moved");
  script = home() / "moved/scripts/judge";
  EXPECT_EQ(call_script().out, "first\n");
  EXPECT_EQ(log("builds"), "built\nbuilt\n");
}

TEST_F(SetUpScript, InstallsOnlyWhatJudgeLacks) {
  write("missing", "libfmt-dev\nlibgtest-dev\n");
  EXPECT_EQ(call_script().out, "first\n");
  EXPECT_TRUE(mentions(log("installs"), {"install -y --no-install-recommends libfmt-dev\n"}));
  EXPECT_EQ(log("installs").starts_with("sudo"), ::geteuid() != 0);
}

TEST_F(SetUpScript, BuildsTheServerAndInstallsItsPackagesWhenFirstNeeded) {
  const fs::path server = project / "build/libexec/judge/judge-server";
  write("missing", "libnats-dev\n");
  for (const Arguments& call : {Arguments{"serve"},
                                {"worker"},
                                {"backup", "copy"},
                                {"submit", "a.c", "--server", "x"},
                                {"submit", "--server=x", "a.c"}}) {
    fs::remove_all(project / "build");
    write("installs", "");
    write("builds", "");
    EXPECT_EQ(call_script({"submit", "serve"}).out, "first\n");
    EXPECT_FALSE(fs::exists(server));
    EXPECT_EQ(log("installs"), "");

    EXPECT_EQ(call_script(call).out, "first\n");
    EXPECT_TRUE(fs::exists(server)) << call.back();
    EXPECT_TRUE(mentions(log("installs"), {"libnats-dev\n"}));
    call_script(call);
    call_script();
    EXPECT_EQ(log("builds"), "built\nbuilt\n");
  }
}

TEST_F(SetUpScript, ShowsOneLineForABuildAndTheLogOfAFailedOne) {
  EXPECT_EQ(call_script().err, "Building judge...\n");
  write(project / "judge/build.sh", "echo main.cpp:1: error: no such thing; exit 1\n");
  EXPECT_TRUE(
      mentions(call_script().err, {"main.cpp:1: error: no such thing", "the build failed"}));
}

TEST_F(SetUpScript, OrdinaryUserInstallsThroughSudo) {
  drop_root();
  write("missing", "libfmt-dev\n");
  EXPECT_EQ(call_script().out, "first\n");
  EXPECT_TRUE(mentions(log("installs"), {"sudo\n", "libfmt-dev\n"}));
}

TEST_F(SetUpScript, WithoutSudoPrintsTheCommandToRun) {
  drop_root();
  write("missing", "cmake\nlibfmt-dev\n");
  write_tool("sudo", "exit 1");
  const Outcome outcome = call_script();
  EXPECT_TRUE(exits_with(outcome, 3));
  EXPECT_TRUE(
      mentions(outcome.err, {"apt-get install -y --no-install-recommends cmake libfmt-dev\n"}));
  EXPECT_EQ(log("installs"), "");
}

TEST_F(SetUpScript, OffLinuxPointsToWslAndDockerBeforeUsingAnyTool) {
  ASSERT_EQ(call_script().out, "first\n");  // as a container that shares the folder would leave it
  write_tool("readlink", "exit 1");
  for (const char* system : {"darwin23", "msys", "cygwin"}) {
    environment["OSTYPE"] = system;
    const Outcome outcome = call_script({"list", "--json"});
    EXPECT_TRUE(exits_with(outcome, 3));
    EXPECT_TRUE(mentions(outcome.err, {system, "WSL2 or Docker", "\"Windows and macOS\""}));
    EXPECT_TRUE(Json::parse(outcome.out).has("error"));
  }
  EXPECT_TRUE(mentions(testing::read_text(checkout() / "README.md"), {"# Windows and macOS\n"}));
}

}  // namespace
}  // namespace judge::e2e
