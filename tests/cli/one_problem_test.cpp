// Every command sees a problem as submit does: with its constants, its included files, its saved
// settings, its limits and its line ends.

#include <filesystem>
#include <string>

#include "tests/cli/package_test.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

constexpr const char* kPairGenerator = R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) { printf("%d 2\n", atoi(argv[argc - 1]) % 5); }
)";

class OneProblem : public PackageTest {
 protected:
  void pack_plan(const std::string& generator) const {
    pack({{"generators/pair.c", generator}, {"generators/plan.yaml", R"(version: 1
sample: [{name: 1, input: "1 2\n"}]
secret: [{name: large, input: "20 22\n"}]
stress: [pair]
)"}});
    std::filesystem::remove_all(home() / "pack/data");
    ASSERT_TRUE(exits_with(call({"generate", "pack"}), 0));
  }
};

// Only the generator makes an input that starts with the constant.
class Constants : public OneProblem {
 protected:
  Constants() { pack_sum("constants: {lucky: 7654}"); }

  static constexpr const char* kGenerator =
      "#include <stdio.h>\nint main(void) { printf(\"%d 2\\n\", {{lucky}}); }\n";
};

TEST_F(Constants, ReachTheGeneratorOfStress) {
  pack({{"submissions/accepted/add.c", c_sum()}});
  pack_plan(kGenerator);
  write("main.c", c_sum("if (a == 7654) b++;"));
  const Report report = call_json({"stress", "main.c", "-p", "pack", "--shrink-seconds", "0"});
  ASSERT_TRUE(exits_with(report.outcome, 1));
  EXPECT_EQ(report["counterexample"]["input"].text(), "7654 2\n");
}

TEST_F(Constants, ReachTheGeneratorOfMutate) {
  pack({{"submissions/accepted/add.c", R"(#include <stdio.h>
int main(void) {
  int a, b;
  scanf("%d %d", &a, &b);
  if (a < 1000) printf("%d\n", a + b);
  else printf("%d\n", b + a);
}
)"}});
  pack_plan(kGenerator);
  const Report report = call_json({"mutate", "pack", "--seconds", "3"});
  ASSERT_TRUE(exits_with(report.outcome, 1));
  EXPECT_FALSE(report["gaps"].items().empty());
}

TEST_F(Constants, ReachTheExplainer) {
  pack({{"submissions/accepted/add.c", c_sum()},
        {"explainer.c", "#include <stdio.h>\nint main(void) { puts(\"think of {{lucky}}\"); }\n"}});
  write("case.txt", "3 4\n");
  EXPECT_TRUE(mentions(call({"explain", "-p", "pack", "case.txt"}).out, {"think of 7654"}));
  write("main.c", c_sum("a++;"));
  EXPECT_TRUE(mentions(call({"submit", "main.c", "-p", "pack"}).out, {"think of 7654"}));
}

// A solution is one function, and the package brings main.
class IncludedFiles : public OneProblem {
 protected:
  IncludedFiles() {
    pack_sum();
    pack({{"include/c/plus.h", "int plus(int a, int b);\n"}, {"include/c/driver.c", R"(
#include <stdio.h>
#include "plus.h"
int main(void) {
  int a, b;
  if (scanf("%d %d", &a, &b) != 2) return 1;
  printf("%d\n", plus(a, b));
}
)"}});
  }

  // The statement is on line 3.
  static std::string solution(const std::string& statement = "") {
    return "#include \"plus.h\"\nint plus(int a, int b) {\n  " + statement +
           "\n  return a + b;\n}\n";
  }
};

TEST_F(IncludedFiles, AreCompiledWithEachMutant) {
  pack({{"submissions/accepted/plus.c", solution()}});
  const Report report = call_json({"mutate", "pack", "--seconds", "1"});
  ASSERT_TRUE(exits_with(report.outcome, 0));
  EXPECT_GT(report["killed"].number(), 0);
  EXPECT_EQ(report["not_compiled"].number(), 0);
}

TEST_F(IncludedFiles, AreCompiledWithTheSanitizers) {
  EXPECT_TRUE(has_verdict(judge(solution(), {"--sanitize"}), "AC"));
  const std::string overflows = solution("volatile int most = 2147483647; most += a;");
  ASSERT_TRUE(has_verdict(judge(overflows), "AC"));
  const Report report = judge(overflows, {"--sanitize"});
  ASSERT_TRUE(has_verdict(report, "RTE"));
  EXPECT_EQ(report["diagnosis"]["kind"].text(), "integer_overflow");
}

TEST_F(IncludedFiles, AreCompiledToDiagnoseACrash) {
  const Report report = judge(solution("volatile int *volatile nowhere = 0; *nowhere = a;"));
  ASSERT_TRUE(has_verdict(report, "RTE"));
  EXPECT_EQ(report["diagnosis"]["kind"].text(), "null_pointer");
  EXPECT_EQ(report["diagnosis"]["line"].number(), 3);
}

class SavedSettings : public OneProblem {
 protected:
  SavedSettings() {
    write("gen.c", kPairGenerator);
    write("brute.c", c_sum());
  }

  void add(Arguments settings) const {
    settings.insert(settings.begin(), {"add", "2750"});
    ASSERT_TRUE(exits_with(call(settings, {.input = "Input\n1 2\nOutput\n3\n"}), 0));
  }

  // Only the file's name says which problem it is.
  Report stress(const std::string& source) const {
    write("2750.c", source);
    return call_json({"stress", "2750.c", "--against", "brute.c", "--gen", "gen.c", "--seconds",
                      "1", "--shrink-seconds", "0"});
  }

  static std::string off_by(const std::string& error) {
    return c_sum(R"(printf("%f\n", a + b + )" + error + "); return 0;");
  }
};

TEST_F(SavedSettings, StressKeepsTheTolerance) {
  add({"--tolerance", "1e-3"});
  ASSERT_TRUE(has_verdict(submit("2750.c", off_by("1e-4")), "AC"));
  const Report near = stress(off_by("1e-4"));
  ASSERT_TRUE(exits_with(near.outcome, 0));
  EXPECT_GT(near["cases"].number(), 0);
  EXPECT_TRUE(exits_with(stress(off_by("0.1")).outcome, 1));
}

TEST_F(SavedSettings, StressKeepsTheTimeLimit) {
  add({"--time-limit", "0.1"});
  const std::string slow = c_sum("spin(0.4);");
  ASSERT_TRUE(has_verdict(submit("2750.c", slow), "TLE"));
  const Report report = stress(slow);
  ASSERT_TRUE(exits_with(report.outcome, 1));
  EXPECT_EQ(report["verdict"].text(), "TLE");
}

// A program is given LF where such a folder has CRLF.
class PlainFolderWithCrlf : public OneProblem {
 protected:
  PlainFolderWithCrlf() { pack({{"1.in", "1 2\r\n"}, {"1.ans", "3\r\n"}}); }

  static constexpr const char* kFailsOnCr =
      "volatile int is_lf = getchar() == '\\n'; a = (a + 100) / is_lf - 100;";
};

TEST_F(PlainFolderWithCrlf, TheSanitizedRunGetsTheSameBytes) {
  ASSERT_TRUE(has_verdict(judge(c_sum(kFailsOnCr)), "AC"));
  EXPECT_TRUE(has_verdict(judge(c_sum(kFailsOnCr), {"--sanitize"}), "AC"));
}

TEST_F(PlainFolderWithCrlf, TheDiagnosisFindsTheCrashThatWasJudged) {
  const Report report =
      judge(c_sum(std::string(kFailsOnCr) + " volatile int *volatile nowhere = 0; *nowhere = a;"));
  ASSERT_TRUE(has_verdict(report, "RTE"));
  EXPECT_EQ(report["diagnosis"]["kind"].text(), "null_pointer");
}

class NoStatedLimit : public OneProblem {
 protected:
  NoStatedLimit() {
    pack_sum();
    pack({{"problem.yaml", "problem_format_version: 2025-09\nname: Sum\nuuid: u\n"}});
  }
};

TEST_F(NoStatedLimit, AFolderIsJudgedByTheLimitThatIsGiven) {
  write("class/quick.c", c_sum());
  write("class/slow.c", c_sum("spin(0.6);"));
  ASSERT_TRUE(has_verdict(judge(c_sum(), {"--time-limit", "0.2"}), "AC"));
  // With -p, and with the problem found as the workspace's only one.
  for (Arguments arguments : {Arguments{"-p", "pack"}, Arguments{}}) {
    arguments.insert(arguments.begin(), {"submit", "class", "--time-limit", "0.2"});
    const Report report = call_json(arguments);
    ASSERT_TRUE(exits_with(report.outcome, 1));
    EXPECT_EQ(report["submissions"].column("verdict"), (Phrases{"AC", "TLE"}));
  }
}

TEST_F(NoStatedLimit, StressInfersItEvenWithoutTheSuite) {
  pack({{"submissions/accepted/add.c", c_sum()}});
  pack_plan(kPairGenerator);
  ASSERT_TRUE(has_verdict(judge(c_sum("spin(1.4);")), "TLE", {"the limit is 1 s"}));
  const Report report = call_json(
      {"stress", "main.c", "-p", "pack", "--no-suite", "--seconds", "1", "--shrink-seconds", "0"});
  ASSERT_TRUE(exits_with(report.outcome, 1));
  EXPECT_TRUE(mentions(report["counterexample"]["reason"].text(), {"the limit is 1 s"}));
}

}  // namespace
}  // namespace judge::e2e
