#include <filesystem>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

// The program sums, so the samples point to 1000. Any other choice shows that another rule won.
class FindProblem : public JudgeTest {
 protected:
  const ProblemFiles sum = {.id = "1000"};
  const ProblemFiles product = {
      .id = "2000", .tests = {{"sample/1", "3 4\n", "12\n"}, {"secret/1", "5 6\n", "30\n"}}};

  void add_both() const {
    add_problem(sum);
    add_problem(product);
  }

  std::string chosen_for(const std::string& file, const std::string& first_line = "") const {
    return submit(file, first_line + "\n" + c_sum())["problem"].text();
  }
};

TEST_F(FindProblem, OptionBeatsEveryClue) {
  add_both();
  EXPECT_EQ(submit("1000.c", c_sum(), {"-p", "2000"})["problem"].text(), "2000");
}

TEST_F(FindProblem, OptionTakesThePathOfAPackage) {
  testing::write_package(home() / "far away");
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum(), {"-p", "far away/sum"}), "AC"));
}

TEST_F(FindProblem, ByThePackageThatTheFileIsInBeforeItsName) {
  testing::write_package(home(), sum);
  testing::write_package(home(), {.id = "product", .tests = product.tests});
  EXPECT_EQ(chosen_for("product/submissions/accepted/1000.c"), "product");
}

TEST_F(FindProblem, ByTheWorkspaceFolderThatTheFileIsIn) {
  add_problem(sum);
  add_problem({.id = "product", .tests = product.tests});
  EXPECT_EQ(chosen_for("reference/product/accepted/main.c"), "product");
}

TEST_F(FindProblem, ByTheFilesName) {
  add_both();
  EXPECT_EQ(chosen_for("2000.c"), "2000");
  EXPECT_EQ(chosen_for("boj_2000_v2.c"), "2000");
}

TEST_F(FindProblem, ByTheFoldersName) {
  add_both();
  EXPECT_EQ(chosen_for("boj2000/main.c"), "2000");
  EXPECT_EQ(call_json({"submit", "main.c"}, {.folder = "boj2000"})["problem"].text(), "2000");
}

TEST_F(FindProblem, ByAComment) {
  add_both();
  EXPECT_EQ(chosen_for("main.c", "// https://www.acmicpc.net/problem/2000"), "2000");
  EXPECT_EQ(chosen_for("main.c", "/* BOJ\n   2000 */"), "2000");
}

TEST_F(FindProblem, NotByPartOfANumberNorByCode) {
  add_both();
  EXPECT_EQ(chosen_for("main.c", "// at most 120000 steps"), "1000");
  EXPECT_EQ(chosen_for("main.c", "int table[2000];"), "1000");
}

TEST_F(FindProblem, BuiltInByItsIdFromInsideAnotherWorkspace) {
  add_both();
  EXPECT_EQ(chosen_for("1726.c"), "1726");
}

TEST_F(FindProblem, TheOnlyProblemEvenWhenItsSamplesFail) {
  add_problem(product);
  EXPECT_EQ(chosen_for("main.c"), "2000");
}

TEST_F(FindProblem, ByTheLargestShareOfSamplesNotTheLargestCount) {
  add_problem({.id = "many",
               .tests = {{"sample/1", "1 1\n", "2\n"},
                         {"sample/2", "2 2\n", "4\n"},
                         {"sample/3", "3 3\n", "0\n"},
                         {"sample/4", "4 4\n", "0\n"},
                         {"sample/5", "5 5\n", "0\n"},
                         {"secret/1", "6 6\n", "0\n"}}});
  add_problem({.id = "two",
               .tests = {{"sample/1", "1 1\n", "0\n"},
                         {"sample/2", "2 2\n", "4\n"},
                         {"secret/1", "3 3\n", "0\n"}}});
  EXPECT_EQ(chosen_for("main.c"), "two");
}

TEST_F(FindProblem, SaysHowItChose) {
  add_both();
  write("main.c", "// problem 1000\n" + c_sum());
  const Outcome outcome = call({"submit", "main.c"});
  EXPECT_TRUE(mentions(outcome.out + outcome.err, {"1000", "comment"}));
}

TEST_F(FindProblem, TieIsRefusedWithTheChoices) {
  add_problem({.id = "1000"});
  add_problem({.id = "3000"});
  write("main.c", c_sum());
  EXPECT_TRUE(is_refused(call({"submit", "main.c"}), {"1000", "3000", "-p"}));
}

TEST_F(FindProblem, TieIsAskedOnATerminal) {
  add_problem({.id = "1000"});
  add_problem(
      {.id = "3000", .tests = {{"sample/1", "1 2\n", "3\n"}, {"secret/1", "1 2\n", "0\n"}}});
  write("main.c", c_sum());
  EXPECT_TRUE(exits_with(call({"submit", "main.c"}, {.input = "1000\n", .on_terminal = true}), 0));
  EXPECT_TRUE(exits_with(call({"submit", "main.c"}, {.input = "3000\n", .on_terminal = true}), 1));
}

TEST_F(FindProblem, FileNamedForAnIdThatWeLackIsRefused) {
  add_problem(sum);
  write("1260.c", c_sum());
  EXPECT_TRUE(is_refused(call({"submit", "1260.c"}), {"1260.c", "add"}));
  EXPECT_EQ(chosen_for("solution2.c"), "1000");
}

TEST_F(FindProblem, CompileErrorNeedsNoProblemAndHintsAtMissingIncludes) {
  const Report report = submit("solution.cpp", R"(
queue<int> waiting;
int main() {
  int n;
  cin >> n;
  cout << n;
}
)");
  ASSERT_TRUE(has_verdict(report, "CE"));
  EXPECT_TRUE(report["problem"].is_null());
  ASSERT_FALSE(report["hints"].items().empty());
  const std::string hint = report["hints"].items().front().text();
  EXPECT_TRUE(mentions(hint, {"#include"}));

  const Outcome outcome = call({"submit", "solution.cpp"});
  EXPECT_TRUE(mentions(outcome.out, {"solution.cpp:2", "#include"}));
}

}  // namespace
}  // namespace judge::e2e
