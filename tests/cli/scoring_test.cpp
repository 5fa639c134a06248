#include <string>

#include "tests/cli/package_test.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

// Groups a and b hold two tests each, whose first numbers are 11, 12, 21 and 22.
class Scoring : public PackageTest {
 protected:
  Scoring() {
    pack_sum("type: scoring");
    shell("rm pack/data/secret/*");
    for (const int number : {11, 12, 21, 22}) {
      const std::string name =
          std::string("data/secret/") + (number < 20 ? "a/" : "b/") + std::to_string(number);
      pack({{name + ".in", std::to_string(number) + " 0\n"},
            {name + ".ans", std::to_string(number) + "\n"}});
    }
  }

  // "VERDICT SCORE EXIT-CODE", for a solution that is wrong where the condition holds.
  std::string result_when(const std::string& condition, const std::string& slip = "a++;") const {
    const Report report = judge(c_sum("if (" + condition + ") " + slip));
    const std::string score = report["score"].is_null()
                                  ? "-"
                                  : std::to_string(static_cast<int>(report["score"].number()));
    return report["verdict"].text() + " " + score + " " +
           std::to_string(report.outcome.exit_code.value_or(-1));
  }
};

TEST_F(Scoring, TestsShareAHundredPointsByDefault) {
  EXPECT_EQ(result_when("0"), "AC 100 0");
  EXPECT_EQ(result_when("a == 11"), "WA 75 1");
  EXPECT_EQ(result_when("a == 1"), "WA 100 1");
}

TEST_F(Scoring, GroupsHaveTheirOwnRules) {
  pack({{"data/secret/a/test_group.yaml", "max_score: 30\n"},
        {"data/secret/b/test_group.yaml", "max_score: 70\nscore_aggregation: sum\n"}});
  EXPECT_EQ(result_when("a == 11"), "WA 70 1");
  EXPECT_EQ(result_when("a == 22", "abort();"), "RTE 65 1");
  const Report report = judge(c_sum("if (a == 11) a++;"));
  EXPECT_EQ(report["tests"].column("name"),
            (Phrases{"sample/1", "secret/a/11", "secret/b/21", "secret/b/22"}));
  EXPECT_TRUE(
      mentions(call({"submit", "main.c", "-p", "pack"}).out, {"score 70 of 100", "0 of 30"}));

  pack({{"data/secret/b/test_group.yaml", "max_score: 70\nrequire_pass: secret/a\n"}});
  EXPECT_EQ(result_when("a == 11"), "WA 0 1");
  pack({{"data/secret/b/test_group.yaml", "require_pass: secret/c\n"}});
  EXPECT_TRUE(mentions(findings(), {"no max_score", "no earlier group"}));
}

TEST_F(Scoring, ACheckerGivesScoresWithinTheRules) {
  const auto with_checker = [&](const std::string& statements) {
    pack({{"output_validator/check.c",
           c_validator("if (a == 11) { " + statements + " } return 42;")}});
    return result_when("0");
  };
  EXPECT_EQ(with_checker(R"(fputs("0.2", feedback("score_multiplier.txt"));)"), "AC 80 1");
  EXPECT_EQ(with_checker(R"(fputs("15\n", feedback("score.txt"));)"), "AC 90 1");
  for (const char* fault :
       {R"(fputs("26", feedback("score.txt"));)", R"(fputs("nan", feedback("score.txt"));)",
        R"(fputs("1", feedback("score.txt")); return 43;)"}) {
    EXPECT_EQ(with_checker(fault), "JE - 3") << fault;
  }
}

TEST_F(Scoring, VerifyHoldsSolutionsToTheirScoresAndParts) {
  pack({{"submissions/accepted/add.c", c_sum()},
        {"submissions/partial/small.c", c_sum("if (a > 20) a++;")},
        {"submissions/submissions.yaml",
         "partial/*: {score: [40, 60], secret/a: {permitted: [AC]}, secret/b/*: {required: "
         "[WA]}}"}});
  EXPECT_EQ(findings(), "");
  pack({{"submissions/partial/small.c", c_sum("if (a == 12) a++;")}});
  EXPECT_TRUE(
      mentions(findings(), {"scores 75", "gets WA on secret/a/12", "should get WA on secret/b/*"}));
}

TEST_F(Scoring, ALegacyPackageHasGraders) {
  pack({{"problem.yaml", "type: scoring\n"},
        {".timelimit", "1"},
        {"data/testdata.yaml", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n"},
        {"data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n"},
        {"data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 40\ngrader_flags: min\n"},
        {"data/secret/b/testdata.yaml", "accept_score: 30\ngrader_flags: sum\n"}});
  EXPECT_EQ(result_when("a == 1"), "AC 100 0");
  EXPECT_EQ(result_when("a == 12"), "AC 60 1");
  EXPECT_EQ(result_when("a > 1", "return 1;"), "RTE 0 1");
  pack(
      {{"submissions/accepted/add.c", c_sum()}, {"submissions/partially_accepted/all.c", c_sum()}});
  EXPECT_TRUE(mentions(findings(), {"all.c: scores 100, but should get a part"}));

  pack({{"data/secret/b/testdata.yaml", "grading: custom\ngrader_flags: 7\n"},
        {"graders/count.c", R"(#include <stdio.h>
          #include <stdlib.h>
          int main(int argc, char** argv) {
            int passed = 0;
            for (char verdict[9]; scanf("%s %*f", verdict) == 1;) passed += verdict[0] == 'A';
            return printf("AC %d\n", passed * atoi(argv[1])) < 0;
          })"}});
  EXPECT_EQ(result_when("a == 21"), "AC 47 1");
  pack({{"data/secret/b/testdata.yaml", "accept_score: 500\n"}});
  EXPECT_EQ(result_when("0"), "JE - 3");
}

TEST_F(Scoring, ALegacyGroupThatGoesOnGivesItsWorstVerdict) {
  pack({{"problem.yaml", "name: Sum\n"}, {".timelimit", "1"}});
  EXPECT_EQ(result_when("a > 1", "if (a++ == 22) abort();"), "WA - 1");
  pack({{"data/testdata.yaml", "on_reject: continue\n"}});
  EXPECT_EQ(result_when("a > 1", "if (a++ == 22) abort();"), "RTE - 1");
  EXPECT_EQ(call_json({"submit", "main.c", "-p", "pack"})["failed_test"].text(), "secret/b/22");
}

}  // namespace
}  // namespace judge::e2e
