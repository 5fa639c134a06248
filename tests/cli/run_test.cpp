#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

class RunCommand : public JudgeTest {
 protected:
  Report run_c(const std::string& statements, Arguments options = {}) const {
    write("input.txt", "20 22\n");
    options.insert(options.end(), {"--input", "input.txt"});
    return run("main.c", c_sum(statements), options);
  }
};

TEST_F(RunCommand, JsonHasEveryDocumentedField) {
  const Report report = run_c(R"(hold(4); spin(0.01); fputs("a note", stderr);)");
  ASSERT_TRUE(has_verdict(report, "OK"));
  EXPECT_EQ(report["stdout"].text(), "42\n");
  EXPECT_EQ(report["stderr"].text(), "a note");
  EXPECT_EQ(report["exit_code"].number(), 0);
  EXPECT_TRUE(report["signal"].is_null());
  EXPECT_TRUE(report.json.has("reason"));
  EXPECT_NE(report["isolation"].text(), "");
  EXPECT_GE(report["cpu_ms"].number(), 5);
  EXPECT_GE(report["wall_ms"].number(), 5);
  EXPECT_GE(report["memory_kib"].number(), 3 * 1024);
}

TEST_F(RunCommand, ReadsStandardInputAndPrintsTheOutput) {
  write("main.c", c_sum());
  const Outcome outcome = call({"run", "main.c"}, {.input = "123000 456\n"});
  EXPECT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(mentions(outcome.out, {"123456\n"}));
}

TEST_F(RunCommand, TellsASignalFromTheExitCodeOfTheSameNumber) {
  const Report crashed = run_c("raise(SIGSEGV);");
  ASSERT_TRUE(has_verdict(crashed, "RTE"));
  EXPECT_EQ(crashed["signal"].text(), "SIGSEGV");
  EXPECT_TRUE(crashed["exit_code"].is_null());

  const Report exited = run_c("return 11;");
  ASSERT_TRUE(has_verdict(exited, "RTE"));
  EXPECT_TRUE(exited["signal"].is_null());
  EXPECT_EQ(exited["exit_code"].number(), 11);
}

TEST_F(RunCommand, AbortIsReportedAsItself) {
  const Report report = run_c("abort();");
  ASSERT_TRUE(has_verdict(report, "RTE"));
  EXPECT_EQ(report["signal"].text(), "SIGABRT");
}

TEST_F(RunCommand, MemoryLimitIs128MibUnlessGiven) {
  EXPECT_TRUE(has_verdict(run_c("hold(120);"), "OK"));
  EXPECT_TRUE(has_verdict(run_c("hold(136);"), "MLE"));
  EXPECT_TRUE(has_verdict(run_c("hold(136);", {"--memory-limit", "160"}), "OK"));
}

TEST_F(RunCommand, TimeLimitCanBeGiven) {
  EXPECT_TRUE(has_verdict(run_c("spin(0.2);"), "OK"));
  EXPECT_TRUE(has_verdict(run_c("spin(0.2);", {"--time-limit", "0.1"}), "TLE"));
}

TEST_F(RunCommand, CompileErrorExitsOne) {
  EXPECT_TRUE(has_verdict(run_c("not C at all"), "CE"));
}

TEST_F(RunCommand, OutputThatIsNotUtf8StillGivesValidJson) {
  const Report report = run_c(R"(fwrite("\xff\0\xc3", 1, 3, stdout);)");
  ASSERT_TRUE(has_verdict(report, "OK"));
  EXPECT_TRUE(mentions(report["stdout"].text(), {"42\n"}));
}

}  // namespace
}  // namespace judge::e2e
