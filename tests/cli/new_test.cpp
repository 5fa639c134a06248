// judge new, and the tutorial that starts from it.

#include <sstream>

#include "tests/cli/assertions.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;
using New = ShellTest;

TEST_F(New, MakesTheFourFoldersOfAWorkspace) {
  add_problem();
  ASSERT_TRUE(exits_with(call({"new", "maze"}), 0));
  for (const char* file : {"problems/maze/problem.yaml", "reference/maze/accepted/solution.cpp",
                           "generators/maze/plan.yaml", "testdata/maze/sample/1.ans"}) {
    EXPECT_TRUE(fs::exists(home() / file)) << file;
  }
  EXPECT_TRUE(exits_with(call({"verify", "maze", "--strict"}), 0));
}

TEST_F(New, MakesEachKindOfPackage) {
  ASSERT_TRUE(exits_with(call({"new", "heaps", "--checker"}), 0));
  ASSERT_TRUE(exits_with(call({"new", "guess", "--interactive"}, {.folder = "heaps"}), 0));
  EXPECT_TRUE(exits_with(call({"verify", "heaps", "guess", "--strict"}), 0));

  EXPECT_TRUE(has_verdict(submit("a.py", "print(0, input())", {"-p", "heaps"}), "AC"));
  EXPECT_TRUE(has_verdict(submit("a.py", "print(0, input(), 0)", {"-p", "heaps"}), "WA", {"more"}));
  EXPECT_TRUE(has_verdict(submit("a.py", "print('x')", {"-p", "heaps"}), "WA", {"first heap"}));
  EXPECT_TRUE(has_verdict(submit("a.py", "pass", {"-p", "guess"}), "WA", {"found the end"}));
}

TEST_F(New, RefusesABadIdAndNeverOverwrites) {
  EXPECT_TRUE(is_refused(call({"new", "../up"}), {"cannot be a problem's id"}));
  add_problem();
  EXPECT_TRUE(is_refused(call({"new", "sum"}), {"already exists"}));
  const fs::path mine = write("reference/maze/notes.txt", "mine");
  EXPECT_TRUE(is_refused(call({"new", "maze"}), {"reference/maze", "already exists"}));
  EXPECT_EQ(testing::read_text(mine), "mine");
  EXPECT_FALSE(fs::exists(home() / "problems/maze"));
}

std::string shell_blocks_of(const fs::path& guide) {
  std::istringstream lines(testing::read_text(guide));
  std::string script;
  bool is_inside = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      is_inside = line == "```sh";
    } else if (is_inside) {
      script += line + '\n';
    }
  }
  return script;
}

TEST_F(New, TheTutorialEndsInAGreenVerify) {
  environment["PATH"] = built_judge().parent_path().string() + ":" + environment["PATH"];
  const Outcome outcome = shell(shell_blocks_of(checkout() / "docs/tutorial.md"));
  ASSERT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(mentions(outcome.out, {"solution_down_first", "eleven_moves", "backwards"}));

  // The first sample is won by R, and by RL only if a move after the win were allowed.
  for (const auto& [output, reason] : {std::pair("-1", "fewest moves are 1"),
                                       {"1 L", "does not drop"},
                                       {"1 r", "none of"},
                                       {"1 RL", "length"},
                                       {"2 RL", "before the last"}}) {
    const std::string source = std::string("print('") + output + "')";
    EXPECT_TRUE(has_verdict(submit("a.py", source, {"-p", "15644"}), "WA", {reason}));
  }
}

}  // namespace
}  // namespace judge::e2e
