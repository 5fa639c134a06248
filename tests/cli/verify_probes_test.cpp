// What verify finds in the setter's own programs and statements, unasked.

#include "tests/cli/echo_problem.hpp"

namespace judge::e2e {
namespace {

class VerifyProbes : public EchoProblemTest {
 protected:
  std::string findings_with_checker(const std::string& accepts) const {
    write("p/output_validator/check.py",
          "import sys\ntext = sys.stdin.buffer.read()\ngot = text.split()\n"
          "want = open(sys.argv[2], 'rb').read().split()\nsys.exit(42 if " +
              accepts + " else 43)\n");
    return findings();
  }
};

TEST_F(VerifyProbes, TheChecker) {
  EXPECT_EQ(findings_with_checker("got == want"), "");
  EXPECT_EQ(findings_with_checker("got in ([], want)"), "error outputs: accepts an empty output\n");
  EXPECT_EQ(findings_with_checker("got[:1] == want"),
            "warning outputs: accepts a right output with more after it\n");
  EXPECT_TRUE(mentions(findings_with_checker("len(got) == 1 and int(got[0]) == int(want[0])"),
                       {"error outputs: fails on a right output with nan"}));
  EXPECT_TRUE(mentions(findings_with_checker("text == want[0] + b'\\n'"),
                       {"error outputs: rejects a right output that has no last line end"}));
  EXPECT_EQ(findings_with_checker("got in (want, [b'nan'])"),
            "warning outputs: accepts nan in place of a number\n");
  findings_with_checker("text == want[0] + b'\\n'");
  plan("output_validator_args: [space_change_sensitive]\nsecret: [{name: a, input: \"1\\n\"}]\n");
  EXPECT_EQ(findings(), "");
}

TEST_F(VerifyProbes, TheValidator) {
  write("p/input_validators/strict.py", "int(input())\nraise SystemExit(42)\n");
  EXPECT_EQ(findings(),
            "warning invalid_input: no validator rejects an input with: CRLF line ends; no last "
            "line end\n");
  write("p/input_validators/strict.py", "raise SystemExit(42)\n");
  write("p/generators/plan.yaml", "secret: [{name: a, input: \"1 2\\n\"}]\n");
  EXPECT_TRUE(mentions(findings(), {"binary junk; a leading zero; a spare token"}));
}

TEST_F(VerifyProbes, AGeneratorMustUseItsSeed) {
  plan("secret: [{name: a, run: fixed 7, count: 2}]\n");
  EXPECT_TRUE(
      mentions(findings(), {"error determinism: fixed gives the same input for every seed"}));
  plan("secret: [{name: a, run: \"fixed {index}\", count: 2}]\n");
  EXPECT_EQ(findings(), "");
}

TEST_F(VerifyProbes, TheCallsForStressMustWork) {
  plan("secret: [{name: a, run: fixed 7}]\nstress: [fixed 3, fixd 3, fixed 0]\n");
  EXPECT_TRUE(mentions(findings(), {"warning programs: there is no generator \"fixd\"",
                                    "warning programs: fixed 0 1 is invalid"}));
}

TEST_F(VerifyProbes, AnswersMustDiffer) {
  write("p/submissions/accepted/echo.py", "print('yes')\n");
  EXPECT_EQ(findings(), "warning answers: all 3 tests have the same answer\n");
}

TEST_F(VerifyProbes, EachSubtaskMustReachItsBounds) {
  ASSERT_TRUE(exits_with(call({"new", "parts", "--scoring"}), 0));
  EXPECT_TRUE(exits_with(call({"verify", "parts", "--strict"}), 0));
  ASSERT_TRUE(exits_with(
      shell("rm -r parts/data; sed -i '/largest.*small_n/d' parts/generators/plan.yaml"), 0));
  EXPECT_EQ(findings_of(call_json({"verify", "parts"})),
            "warning bounds: no test of secret/1-small reaches the upper bound of N, 1000\n");
}

TEST_F(VerifyProbes, APartialSolutionMustKeepItsMargin) {
  describe("type: scoring\n");
  plan(
      "secret:\n  - {group: a, points: 1, tests: [{name: a, input: \"1\\n\"}]}\n  - {group: b, "
      "points: 1, tests: [{name: b, input: \"2\\n\"}]}\n");
  write("p/submissions/submissions.yaml", "rejected/slow.py: {use_for_time_limit: false}\n");
  write("p/submissions/rejected/slow.py",
        "import time\nn = int(input())\nwhile n == 1 and time.process_time() < 1.2: pass\nprint(n "
        "* (n != 2))\n");
  EXPECT_TRUE(mentions(findings(), {"warning time_limit: passes secret/1-a, but takes"}));
}

TEST_F(VerifyProbes, TheStatement) {
  write("p/statement/there.svg", "<svg/>");
  write("p/statement/problem.en.md",
        "![](there.svg) $n \\le {{max_n}}$ costs \\$5. `$x^` <!-- ![](gone.png) "
        "-->\n{{nextsample}}\n");
  EXPECT_EQ(findings(), "");
  const std::pair<const char*, const char*> cases[] = {
      {"![](gone.png)", "error statement: the picture gone.png is missing"},
      {"{{max_m}}", "error statement: the constant max_m is not defined"},
      {"{{ max_n }}", "is not defined"},
      {"$2^{{max_n}}$", "warning statement: in ^{{max_n}}, the ^ applies to one character"},
      {"so[^1]", "warning statement: the footnote 1 is not defined"},
      {"$\\frac{1}{2$", "is broken: { is never closed"},
      {"$a \\lee b$", "KaTeX does not know \\lee"},
      {"$a \\le b", "warning statement: this formula is never closed"},
      {"<!-- the answer", "error statement: this comment is never closed"},
      {"% the answer", "warning statement: this looks like a comment"}};
  for (const auto& [text, finding] : cases) {
    write("p/statement/problem.en.md", std::string("First.\n\n") + text + '\n');
    const Report report = call_json({"verify", "p"});
    ASSERT_TRUE(mentions(findings_of(report), {finding}));
    EXPECT_EQ(report["findings"].items()[0]["line"].number(), 3) << text;
  }
}

TEST_F(VerifyProbes, TheGradersTemplatePasses) {
  ASSERT_TRUE(exits_with(call({"new", "call", "--grader"}), 0));
  EXPECT_TRUE(exits_with(call({"verify", "call", "--strict"}), 0));
  EXPECT_TRUE(
      has_verdict(submit("a.cpp", "long long sum_to(int n) { return n; }", {"-p", "call"}), "WA"));
}

}  // namespace
}  // namespace judge::e2e
