#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

class Verdicts : public EachUserTest {
 protected:
  // One test, so that a program that runs to its limit does so once.
  void add_problem_with_time_limit(double seconds) const {
    add_problem({.time_limit_seconds = seconds, .tests = {{"secret/1", "1 2\n", "3\n"}}});
  }
};
JUDGE_TEST_AS_EACH_USER(Verdicts);

TEST_P(Verdicts, RightAnswerIsAcceptedAndNamesTheIsolation) {
  add_problem();
  const Report report = submit("main.c", c_sum());
  ASSERT_TRUE(has_verdict(report, "AC"));
  const std::string isolation = report["isolation"].text();
  const bool has_cgroups = isolation == "cgroup-v1" || isolation == "cgroup-v2";
  EXPECT_TRUE(has_cgroups || (!as_root() && isolation == "namespaces")) << isolation;
}

TEST_P(Verdicts, WrongAnswer) {
  add_problem();
  const Report report = submit("main.c", c_sum("if (a == 20) a = 33;"));
  ASSERT_TRUE(has_verdict(report, "WA", {"42", "55"}));
  EXPECT_EQ(report["failed_test"].text(), "secret/1");
}

TEST_P(Verdicts, SpinningIsTimeLimitExceeded) {
  add_problem_with_time_limit(0.2);
  const Report report = submit("main.c", c_sum("spin(30);"));
  ASSERT_TRUE(has_verdict(report, "TLE"));
  EXPECT_TRUE(omits(report["reason"].text(), {"waiting"}));
}

TEST_P(Verdicts, SleepingIsTimeLimitExceeded) {
  add_problem_with_time_limit(0.1);
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("sleep(30);")), "TLE", {"waiting"}));
}

TEST_P(Verdicts, RightAnswerJustOverTheTimeLimitIsRejected) {
  add_problem_with_time_limit(0.2);
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("spin(0.23);")), "TLE"));
}

TEST_P(Verdicts, JustUnderTheTimeLimitIsAccepted) {
  add_problem_with_time_limit(0.5);
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("spin(0.43);")), "AC"));
}

TEST_P(Verdicts, SleepingIsNotCountedAsCpuTime) {
  add_problem_with_time_limit(0.2);
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("usleep(300000);")), "AC"));
}

TEST_P(Verdicts, GradualGrowthIsMemoryLimitExceeded) {
  add_problem({.memory_limit_mib = 64});
  EXPECT_TRUE(
      has_verdict(submit("main.c", c_sum("for (int i = 0; i < 256; i++) hold(1);")), "MLE"));
}

TEST_P(Verdicts, OneHugeVectorIsMemoryLimitExceeded) {
  add_problem({.memory_limit_mib = 64});
  const std::string source =
      cpp_sum("std::vector<int> all(64 << 20, a); escape = all.data(); a = escape[b];",
              "#include <vector>\nint* volatile escape;");
  EXPECT_TRUE(has_verdict(submit("main.cpp", source), "MLE"));
}

TEST_P(Verdicts, AnAllocationThatNoMachineGrantsIsMemoryLimitExceeded) {
  add_problem();
  const std::string source = cpp_sum("escape = new char[1ULL << 60];", "char* volatile escape;");
  EXPECT_TRUE(has_verdict(submit("main.cpp", source), "MLE"));
}

TEST_P(Verdicts, LargeGlobalArrayCountsOnlyWhenUsed) {
  add_problem({.memory_limit_mib = 64});
  const std::string array = "volatile char table[256 << 20];";
  const std::string use_all = "for (int i = 0; i < 256 << 20; i += 4096) table[i] = 1;";
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum(use_all, array)), "MLE"));
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("table[a] = 1;", array)), "AC"));
}

TEST_P(Verdicts, MemoryLimitHoldsOnBothSides) {
  add_problem({.memory_limit_mib = 64});
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("hold(60);")), "AC"));
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("hold(68);")), "MLE"));
}

TEST_P(Verdicts, RecursionAMillionDeepIsAccepted) {
  add_problem({.memory_limit_mib = 256});
  const std::string descend = R"(
__attribute__((noinline)) int descend(int depth) {
  volatile char frame[48];
  frame[0] = 1;
  return depth == 0 ? 0 : descend(depth - 1) + frame[0];
})";
  EXPECT_TRUE(
      has_verdict(submit("main.c", c_sum("a += descend(1000000) - 1000000;", descend)), "AC"));
}

TEST_P(Verdicts, OutputLimitIsEightMibOnBothSides) {
  add_problem();
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("pad(stdout, (8 << 20) - 8);")), "AC"));
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("pad(stdout, 8 << 20);")), "OLE"));
}

TEST_P(Verdicts, FloodIsOutputLimitExceeded) {
  add_problem();
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("pad(stdout, 1 << 30);")), "OLE"));
}

TEST_P(Verdicts, BothStreamsShareTheProblemsOutputLimit) {
  add_problem({.output_limit_mib = 1});
  EXPECT_TRUE(
      has_verdict(submit("main.c", c_sum("pad(stdout, 500000); pad(stderr, 500000);")), "AC"));
  EXPECT_TRUE(
      has_verdict(submit("main.c", c_sum("pad(stdout, 600000); pad(stderr, 600000);")), "OLE"));
}

TEST_P(Verdicts, AnOutputLikeTheAnswerIsNeverTooLong) {
  std::string answer;
  while (answer.size() < 3 << 19) answer += "100\n";
  add_problem({.output_limit_mib = 1, .tests = {{"secret/1", "99 1\n", answer}}});
  const auto printing = [](const std::string& line) {
    return c_sum("for (int i = 1; i < 3 << 17; i++) fputs(\"" + line + "\", stdout);");
  };
  EXPECT_TRUE(has_verdict(submit("main.c", printing("100 \\r\\n")), "AC"));
  EXPECT_TRUE(has_verdict(submit("main.c", printing("100      \\n")), "OLE", {"3 MiB"}));
}

TEST_P(Verdicts, SignalIsRunTimeError) {
  add_problem();
  const std::string source = c_sum("*nowhere = a;", "int *volatile nowhere;");
  EXPECT_TRUE(has_verdict(submit("main.c", source), "RTE", {"segmentation fault"}));
}

TEST_P(Verdicts, NonZeroExitIsRunTimeErrorEvenAfterTheRightAnswer) {
  add_problem();
  const std::string source = c_sum(R"(printf("%d\n", a + b); return 37;)");
  EXPECT_TRUE(has_verdict(submit("main.c", source), "RTE", {"37"}));
}

TEST_P(Verdicts, CompileErrorKeepsTheCompilersMessage) {
  add_problem();
  const Report report = submit("main.c", c_sum("a = undeclared_name;"));
  ASSERT_TRUE(has_verdict(report, "CE"));
  EXPECT_TRUE(mentions(report["compile"]["log"].text(), {"undeclared_name"}));
  EXPECT_TRUE(report["tests"].items().empty());
}

}  // namespace
}  // namespace judge::e2e
