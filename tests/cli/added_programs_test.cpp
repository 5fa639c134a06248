#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

class AddedPrograms : public JudgeTest {
 protected:
  AddedPrograms() {
    write("right.c", c_sum());
    write("gen.c",
          "#include <stdio.h>\nint main(int n, char** words) { printf(\"%s 1\\n\", words[n - 1]); "
          "}\n");
    write("4000.c", c_sum("if (a > 5) a++;"));
  }

  Outcome add(Arguments arguments, const std::string& paste = "Input\n1 2\nOutput\n3\n") const {
    arguments.insert(arguments.begin(), {"add", "4000"});
    return call(arguments, {.input = paste});
  }
};

TEST_F(AddedPrograms, ServeStressInputAndExplainAndAKeptTestCounts) {
  ASSERT_TRUE(exits_with(add({"--reference", "right.c"}), 0));
  ASSERT_TRUE(exits_with(add({"--gen", "gen.c"}, ""), 0));
  std::filesystem::remove(home() / "right.c");
  std::filesystem::remove(home() / "gen.c");
  write("input", "40 2\n");
  EXPECT_TRUE(mentions(call({"explain", "input", "-p", "4000"}).out, {"42"}));
  EXPECT_TRUE(has_verdict(call_json({"submit", "4000.c", "--input", "input"}), "WA", {"42"}));

  EXPECT_TRUE(has_verdict(call_json({"submit", "4000.c"}), "AC"));
  const Report found = call_json({"stress", "4000.c", "--keep"});
  ASSERT_TRUE(exits_with(found.outcome, 1));
  EXPECT_EQ(call_json({"stress", "4000.c", "--keep"})["kept_as"].text(), found["kept_as"].text());
  EXPECT_EQ(call_json({"submit", "4000.c"})["failed_test"].text(), "secret/kept-1");
  const Report right = submit("4000.c", c_sum());
  EXPECT_TRUE(has_verdict(right, "AC"));
  EXPECT_FALSE(right["official_tests"].boolean());
}

TEST_F(AddedPrograms, NeedNoSamples) {
  ASSERT_TRUE(exits_with(add({"--reference", "right.c", "--gen", "gen.c"}, ""), 0));
  EXPECT_TRUE(exits_with(call({"stress", "4000.c"}), 1));
}

TEST_F(AddedPrograms, ACheckerTakesThePlaceOfTheComparison) {
  write("any.c", "int main(void) { return 42; }\n");
  ASSERT_TRUE(exits_with(add({}), 0));
  EXPECT_TRUE(is_refused(add({"--checker", "any.c", "--tolerance", "0.1"}), {"--tolerance"}));
  ASSERT_TRUE(exits_with(add({"--checker", "any.c"}), 0));
  EXPECT_TRUE(has_verdict(submit("4000.c", c_sum("a++;")), "AC"));
}

TEST_F(AddedPrograms, AFaultyOneIsRefusedOrNamed) {
  write("broken.c", "int main(");
  EXPECT_TRUE(is_refused(add({"--reference", "broken.c"}), {"broken.c"}));
  EXPECT_TRUE(is_refused(call({"show", "4000"}), {"unknown problem"}));
  write("off.c", c_sum("a++;"));
  EXPECT_TRUE(mentions(add({"--reference", "off.c"}).out, {"warning", "expected 3, got 4"}));
}

TEST_F(AddedPrograms, StressTakesAComparisonAndKeepsNothingInAPackage) {
  Arguments alone = {"stress", "near.c", "--against", "right.c",
                     "--gen",  "gen.c",  "--seconds", "0.2"};
  write("near.c", c_sum("printf(\"%.3f\\n\", a + b + 0.001); return 0;"));
  EXPECT_TRUE(exits_with(call(alone), 1));
  alone.insert(alone.end(), {"--tolerance", "0.01"});
  EXPECT_TRUE(exits_with(call(alone), 0));
  alone.emplace_back("--keep");
  EXPECT_TRUE(is_refused(call(alone), {"--keep", "judge add"}));
  EXPECT_TRUE(is_refused(call({"stress", "right.c", "-p", "1726", "--keep"}), {"--save"}));
}

TEST_F(AddedPrograms, ProseInASampleIsPointedOut) {
  for (const char* prose : {"In the first case the sum is three.", "두 수를 더하면 3이 된다."}) {
    EXPECT_TRUE(mentions(add({"--replace"}, "Input\n1 2\nOutput\n3\n\n" + std::string(prose)).out,
                         {"warning", "sample/1.ans"}));
  }
  EXPECT_TRUE(
      omits(add({"--replace"}, "Input\n1\nOutput\nThe answer is three.\nAnd that is all.\n").out,
            {"warning"}));
}

TEST_F(AddedPrograms, ASolutionFunctionWithoutAMainGetsAHint) {
  ASSERT_TRUE(exits_with(add({}), 0));
  const auto report_on = [&](const char* file, const char* source) {
    write(file, source);
    return call({"submit", file}).out;
  };
  const Phrases hint = {"solution()", "standard input"};
  EXPECT_TRUE(
      mentions(report_on("4000.c", "int solution(int a, int b) { return a + b; }\n"), hint));
  EXPECT_TRUE(
      mentions(report_on("4000.cpp", "int solution(int a, int b) { return a + b; }\n"), hint));
  EXPECT_TRUE(mentions(report_on("4000.py", "def solution(a, b):\n    return a + b\n"), hint));
  EXPECT_TRUE(omits(
      report_on(
          "4000.py",
          "def solution(a, b):\n    return a + b\nprint(solution(*map(int, input().split())))\n"),
      hint));
}

}  // namespace
}  // namespace judge::e2e
