// Runs the problems' generators and validators as judge does: through arguments, environment
// variables and exit codes.

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "kit/random.hpp"

namespace {

class Programs : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "kit-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder_ = pattern;
  }

  void TearDown() override { std::filesystem::remove_all(folder_); }

  // The exit code of a shell command, run in the test's folder. Its errors go to "errors".
  int run(const std::string& command) const {
    const std::string script =
        "cd '" + folder_.string() + "' && PATH='" PROGRAM_FOLDER "' && " + command + " 2>errors";
    const int status = std::system(script.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  void write(const char* name, const std::string& text) const {
    std::ofstream(folder_ / name) << text;
  }

  std::string read(const char* name) const {
    std::ostringstream text;
    text << std::ifstream(folder_ / name).rdbuf();
    return text.str();
  }

 private:
  std::filesystem::path folder_;
};

TEST_F(Programs, ARecordReplaysUnderAnotherSeed) {
  ASSERT_EQ(run("JUDGE_KIT_RECORD=draws 1726_random 1 >recorded"), 0);
  ASSERT_EQ(run("JUDGE_KIT_REPLAY=draws 1726_random 2 >replayed"), 0);
  ASSERT_EQ(run("1726_random 1 >seed1 && 1726_random 2 >seed2"), 0);
  EXPECT_EQ(read("recorded"), read("seed1"));
  EXPECT_EQ(read("replayed"), read("seed1"));
  EXPECT_NE(read("seed2"), read("seed1"));
}

TEST_F(Programs, RecordingAReplayGivesTheDrawsThatWereUsed) {
  write("draws", "0\n0\n0\n0\n0\n99\n");
  ASSERT_EQ(run("JUDGE_KIT_REPLAY=draws JUDGE_KIT_RECORD=draws 1726_random 1 >input"), 0);
  EXPECT_EQ(read("input"), "1 1\n0\n1 1 4\n1 1 1\n");
  EXPECT_EQ(read("draws"), "0\n0\n0\n0\n0\n3\n0\n0\n");
}

TEST_F(Programs, NoDrawsGiveTheSmallestBoard) {
  write("draws", "");
  ASSERT_EQ(run("JUDGE_KIT_REPLAY=draws 13460_random 1 >input"), 0);
  EXPECT_EQ(read("input"), "3 5\n#####\n#ROB#\n#####\n");
}

TEST_F(Programs, AnyReplayGivesAValidInput) {
  kit::Random random(1);
  for (const std::string problem : {"13460", "1726"}) {
    for (int attempt = 0; attempt < 100; ++attempt) {
      const int largest_draw = random.between(0, 150);
      std::string draws;
      for (int left = random.between(0, 200); left > 0; --left) {
        draws += std::to_string(random.between(0, largest_draw)) + '\n';
      }
      write("draws", draws);
      ASSERT_EQ(run("JUDGE_KIT_REPLAY=draws " + problem + "_random walls=0..100 1 >input"), 0)
          << read("errors") << draws;
      ASSERT_EQ(run(problem + "_validate <input"), 42) << read("errors") << read("input");
    }
  }
}

TEST_F(Programs, ABadArgumentIsOneLineOnStandardError) {
  EXPECT_EQ(run("13460_random row=5 1 >input"), 1);
  EXPECT_EQ(read("errors"), "unknown argument \"row\"; this generator takes rows, cols, walls\n");
  EXPECT_EQ(read("input"), "");
}

TEST_F(Programs, AMissingReplayFileIsAnError) {
  EXPECT_EQ(run("JUDGE_KIT_REPLAY=absent 13460_random 1 >input"), 1);
  EXPECT_EQ(read("errors"), "JUDGE_KIT_REPLAY: cannot open absent: No such file or directory\n");
}

TEST_F(Programs, AValidInputExits42AndReportsItsBounds) {
  write("input", "3 5\n#####\n#ROB#\n#####\n");
  EXPECT_EQ(run("JUDGE_KIT_BOUNDS=bounds 13460_validate <input"), 42);
  EXPECT_EQ(read("bounds"), "N\t3\t10\t1\t0\nM\t3\t10\t0\t0\n");
}

TEST_F(Programs, AnInvalidInputExits43AndReportsNoBounds) {
  write("input", "1 3\n0 1 0\n1 1 1\n1 3 1\n");
  EXPECT_EQ(run("JUDGE_KIT_BOUNDS=bounds 1726_validate <input"), 43);
  EXPECT_EQ(read("errors"),
            "line 4: the goal (1, 3) is cut off from the start (1, 1), but must be reachable\n");
  EXPECT_EQ(read("bounds"), "");
}

TEST_F(Programs, AnUnwritableBoundsFileIsNeitherVerdict) {
  write("input", "3 5\n#####\n#ROB#\n#####\n");
  EXPECT_EQ(run("JUDGE_KIT_BOUNDS=absent/bounds 13460_validate <input"), 1);
}

}  // namespace
