// Version 2 of the plan.

#include "tests/cli/echo_problem.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

constexpr const char* kSubtasks = R"(secret:
  - group: small
    points: 30
    validator_args: ["100"]
    tests:
      - {name: one, input: "1\n"}
      - {name: edge, copy: hundred.in}
  - group: full
    points: 70
    include: [small]
    tests:
      - {name: largest, run: "fixed {{max_n}}"}
)";

class PlanGroups : public EchoProblemTest {
 protected:
  PlanGroups() {
    describe("type: scoring\n");
    plan(kSubtasks);
    write("p/generators/hundred.in",
          "\xEF\xBB\xBF"
          "100\r\n");
  }

  double score_of(const std::string& python) const {
    return submit("a.py", python, {"-p", "p"})["score"].number();
  }
};

TEST_F(PlanGroups, ScoreTheSameWithTheTestsOnDiskOrAbsentOrExported) {
  for (const char* folder : {"absent", "on-disk"}) {
    EXPECT_EQ(score_of("print(min(int(input()), 100))"), 30) << folder;
    EXPECT_EQ(score_of("print(max(int(input()), 2))"), 0) << folder;
    EXPECT_EQ(findings(), "") << folder;
    ASSERT_TRUE(exits_with(call({"export", "p", "-o", std::string("out/") + folder}), 0));
    EXPECT_TRUE(exits_with(call({"verify", std::string("out/") + folder, "--strict"}), 0));
    ASSERT_TRUE(exits_with(call({"generate", "p"}), 0));
  }
  EXPECT_EQ(testing::read_text(home() / "p/data/secret/2-full/001-largest.in"), "1000\n");
}

TEST_F(PlanGroups, ARenamedGroupLeavesNothingBehind) {
  ASSERT_TRUE(exits_with(call({"generate", "p"}), 0));
  plan("secret:\n  - {group: all, points: 5, tests: [{name: big, input: \"500\\n\"}]}\n");
  ASSERT_TRUE(exits_with(call({"generate", "p"}), 0));
  EXPECT_EQ(score_of("print(input())"), 5);
  EXPECT_EQ(findings(), "");
}

TEST_F(PlanGroups, ATestMustBeValidInItsGroupAndInThoseThatIncludeIt) {
  write("p/generators/hundred.in", "101\n");
  EXPECT_TRUE(mentions(call({"generate", "p"}).err, {"secret/1-small/002-edge is invalid"}));
  write("p/generators/hundred.in", "100\n");
  plan(std::string(kSubtasks) + "    validator_args: [\"50\"]\n");
  EXPECT_TRUE(mentions(call({"generate", "p"}).err, {"002-edge is invalid in group full"}));
}

TEST_F(PlanGroups, MistakesAreNamed) {
  const std::string tests = ", tests: [{name: a, input: \"1\\n\"}]}";
  const std::pair<std::string, const char*> cases[] = {
      {"{group: a" + tests, "points"},
      {"{group: a, points: 0.5" + tests, "whole number"},
      {"{group: a, points: 1, include: [b]" + tests, "no earlier group"},
      {"{group: a, points: 1, score_aggregation: sum, include: sample" + tests, "pass-fail"},
      {"{group: a, points: 1" + tests + ", {name: b, input: x}", "outside the groups"},
      {"{group: a, points: 1" + tests + ", {group: A, points: 1" + tests, "two groups"},
      {"{name: a, run: \"fixed {{max_m}}\"}", "max_m is not defined"},
      {"{name: a, copy: ../problem.yaml}", "outside"},
      {"{name: a, copy: absent.in}", "no file absent.in"}};
  for (const auto& [entries, phrase] : cases) {
    plan("secret: [" + entries + "]\n");
    const Outcome outcome = call({"generate", "p"});
    EXPECT_TRUE(exits_with(outcome, 2));
    EXPECT_TRUE(mentions(outcome.err, {"plan.yaml:4", phrase}));
  }
  write("p/generators/plan.yaml", kSubtasks);
  EXPECT_TRUE(mentions(call({"generate", "p"}).err, {"needs version 2"}));
}

TEST_F(PlanGroups, VerifyShowsSolutionsAgainstGroups) {
  write("p/submissions/wrong_answer/small.py", "print(min(int(input()), 100))");
  const Outcome outcome = call({"verify", "p", "--html", "report.html"});
  for (const std::string& text : {outcome.out, testing::read_text(home() / "report.html")}) {
    EXPECT_TRUE(mentions(text, {"small (30)", "AC 30", "WA 001-largest"}));
  }
  const Json solution = call_json({"verify", "p"})["problems"].items()[0]["solutions"].items()[1];
  EXPECT_EQ(solution["groups"].items()[1]["failed_test"].text(), "secret/2-full/001-largest");
}

TEST_F(PlanGroups, ATestlibValidatorIsToldItsGroup) {
  write("p/testlib.h", "#include <cstring>\n");
  write("p/input_validators/group.cpp", R"(#include "testlib.h"
    int main(int count, char** words) {
      return count > 2 && !strcmp(words[count - 2], "--group") && !strcmp(words[count - 1], "full") ? 3 : 0;
    })");
  EXPECT_TRUE(mentions(call({"generate", "p"}).err, {"001-largest is invalid: group.cpp"}));
}

TEST_F(PlanGroups, MutateAddsATestToTheFirstGroupThatAllowsIt) {
  std::filesystem::remove(home() / "p/submissions/accepted/echo.py");
  write("p/submissions/accepted/echo.c",
        "#include <stdio.h>\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n"
        "  if (n == 7) n = 7;\n  printf(\"%d\\n\", n);\n}\n");
  plan(std::string(kSubtasks) + "stress: [fixed 7]\n");
  ASSERT_TRUE(exits_with(call({"mutate", "p", "--add", "--seconds", "2"}), 1));
  EXPECT_EQ(testing::read_text(home() / "p/data/secret/1-small/003-mutant.in"), "7\n");
}

using PlanVersion2 = EchoProblemTest;

TEST_F(PlanVersion2, AToleranceNeedsNoFileInData) {
  plan(
      "output_validator_args: [float_tolerance, \"1e-3\"]\nsecret: [{name: a, input: \"1\\n\"}]\n");
  write("input", "5\n");
  for (const Arguments& more : {Arguments{"-p", "p"}, Arguments{"-p", "p", "--input", "input"}}) {
    EXPECT_TRUE(has_verdict(submit("a.py", "print(int(input()) + 1e-4)", more), "AC"));
    EXPECT_TRUE(has_verdict(submit("a.py", "print(int(input()) + 1e-1)", more), "WA"));
  }
}

TEST_F(PlanVersion2, ADroppedToleranceIsGoneAtOnce) {
  const std::string tests = "secret: [{name: a, input: \"1\\n\", answer: \"1.0001\"}]\n";
  plan(tests + "output_validator_args: [float_tolerance, \"1e-3\"]\n");
  ASSERT_TRUE(exits_with(call({"generate", "p"}), 0));
  plan(tests);
  EXPECT_TRUE(exits_with(call({"generate", "p"}), 2));
}

TEST_F(PlanVersion2, OnlyThePackagesOwnSolutionsGetItsConstantsWhenSubmitted) {
  const std::string source = "print(min(int(input()), {{max_n}}))\n";
  EXPECT_TRUE(has_verdict(submit("p/submissions/accepted/capped.py", source), "AC"));
  EXPECT_TRUE(has_verdict(submit("capped.py", source, {"-p", "p"}), "RTE"));
}

TEST_F(PlanVersion2, HoldsTheCheckersTests) {
  const std::string tests =
      "secret: [{name: a, input: \"1\\n\"}]\nvalid_output: [{name: spaced, input: \"7\\n\", "
      "output: \" 7\"}]\n";
  plan(tests + "invalid_output: [{name: other, input: \"7\\n\", output: \"8\"}]\n");
  EXPECT_EQ(findings(), "");
  plan(tests + "invalid_output: [{name: other, input: \"7\\n\", output: \"7\"}]\n");
  EXPECT_TRUE(mentions(findings(), {"error outputs: should be rejected"}));
  ASSERT_TRUE(exits_with(call({"generate", "p"}), 0));
  EXPECT_TRUE(mentions(findings(), {"error outputs: should be rejected"}));
}

TEST_F(PlanVersion2, TheSeedIsNoValueOfAFlagAndAGeneratorImportsItsNeighbour) {
  write("p/generators/common.py",
        "import random\nBIG = random.Random(1).randint({{max_n}}, {{max_n}})\n");
  write("p/generators/random.py", "raise SystemExit('this must not hide the standard module')\n");
  write("p/generators/gen.py",
        "import sys, common\nassert sys.argv[2:] == ['-n', '5', '-big']\nprint(common.BIG)\n");
  plan("secret: [{name: a, run: gen -n 5 -big}]\n");
  ASSERT_TRUE(exits_with(call({"generate", "p"}), 0));
  EXPECT_EQ(testing::read_text(home() / "p/data/secret/001-a.in"), "1000\n");
}

TEST_F(PlanVersion2, AnInteractiveSampleIsItsDialogue) {
  ASSERT_TRUE(exits_with(call({"new", "guess", "--interactive"}), 0));
  const std::string dialogue = testing::read_text(home() / "guess/data/sample/1.interaction");
  EXPECT_TRUE(dialogue.starts_with(">500000\n<<\n>") && dialogue.ends_with(">4\n<=\n")) << dialogue;
  std::filesystem::remove_all(home() / "guess/data");
  const Json sample = call_json({"show", "guess"})["samples"].items().at(0);
  EXPECT_EQ(sample["dialogue"].text(), dialogue);
  EXPECT_EQ(sample["input"].text(), "");
  EXPECT_TRUE(omits(call({"show", "guess"}).out, {"Sample input"}));

  const Report wrong =
      submit("a.py", "for i in range(100, 200): print(i, flush=True); input()", {"-p", "guess"});
  ASSERT_TRUE(has_verdict(wrong, "WA"));
  EXPECT_TRUE(mentions(wrong["failure"]["dialogue"].text(), {">118\n<<\n>119\n<<\n"}));
  EXPECT_TRUE(omits(wrong["failure"]["dialogue"].text(), {">100\n"}));
}

}  // namespace
}  // namespace judge::e2e
