// The keys of problem.xml. The packages' programs are in Python, which needs no compiling.

#include "tests/cli/package_test.hpp"

namespace judge::e2e {
namespace {

class PolygonRules : public PackageTest {
 protected:
  struct Parts {
    std::string judging, tests = "<test/><test/>", groups, files, assets;
    std::string main = "main.py\" type=\"python.3";
  };

  // Two tests, 1 and 2, whose answers are what main.py prints: the input.
  void pack_echo(const Parts& parts) const {
    pack({{"tests/01", "1\n"},
          {"tests/02", "2\n"},
          {"main.py", "print(input())\n"},
          {"files/check.py",
           "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n"},
          {"problem.xml", "<problem><judging " + parts.judging + R"(><testset name="tests">
<time-limit>2000</time-limit><memory-limit>268435456</memory-limit><test-count>2</test-count>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern><tests>)" +
                              parts.tests + "</tests><groups>" + parts.groups +
                              "</groups></testset></judging><files>" + parts.files +
                              "</files><assets>" + parts.assets + R"(
<checker><source path="files/check.py" type="python.3"/></checker>
<solutions><solution tag="main"><source path=")" +
                              parts.main + "\"/></solution></solutions></assets></problem>"}});
  }

  Report python(const std::string& source) const {
    return submit("try.py", source, {"-p", "pack"});
  }

  static constexpr const char* kEcho = "print(input())\n";
};

TEST_F(PolygonRules, AnInteractiveAnswerIsWhatTheInteractorWroteForTheMainSolution) {
  pack_echo({.assets = R"(<interactor><source path="talk.py" type="python.3"/></interactor>)"});
  pack({{"talk.py", R"(import sys
print(open(sys.argv[1]).read().strip(), flush=True)
open(sys.argv[2], "w").write(sys.stdin.readline()))"}});
  EXPECT_TRUE(has_verdict(python(kEcho), "AC"));
  EXPECT_TRUE(has_verdict(python("input()\n"), "WA"));
}

TEST_F(PolygonRules, PointsMayBeAPercentage) {
  pack_echo({.judging = R"(treat-points-from-checker-as-percent="true")",
             .tests = R"(<test points="10"/><test points="30"/>)"});
  pack({{"files/check.py", "import sys\nprint('points 50 half', file=sys.stderr)\nexit(7)\n"}});
  EXPECT_EQ(python(kEcho)["score"].number(), 20);
}

TEST_F(PolygonRules, AGraderIsCompiledWithEachSolution) {
  pack_echo({.files = R"(<resources><file for-types="c.*" path="files/grader.c" type="c.gcc">
<stages><stage name="compile"/></stages><assets><asset name="solution"/></assets></file></resources>)",
             .main = "main.c\" type=\"c.gcc"});
  const std::string same = "int same(int n) { return n; }\n";
  pack({{"main.c", same}, {"files/grader.c", R"(#include <stdio.h>
int same(int);
int main(void) { return printf("%d\n", same(getchar() - '0')) < 0; })"}});
  EXPECT_TRUE(has_verdict(judge(same), "AC"));
  EXPECT_TRUE(has_verdict(judge("int same(int n) { return 1; }\n"), "WA"));
}

TEST_F(PolygonRules, AQuotedArgumentIsOne) {
  pack_echo({.tests = R"(<test/><test cmd="gen &quot;a b&quot; c"/>)",
             .files = R"(<executables><executable><source path="files/gen.py" type="python.3"/>
</executable></executables>)"});
  pack({{"files/gen.py", "import sys\nprint(len(sys.argv) - 1)\n"}});
  shell("rm pack/tests/02");
  EXPECT_TRUE(has_verdict(python("print(min(int(input()), 2))\n"), "AC"));
}

TEST_F(PolygonRules, AGroupMayDependOnALaterOne) {
  const std::string tests = R"(<test group="a" points="10"/><test group="b" points="30"/>)";
  const std::string a_needs_b =
      R"(<group name="a"><dependencies><dependency group="b"/></dependencies></group>)";
  pack_echo({.tests = tests, .groups = a_needs_b + R"(<group name="b"/>)"});
  EXPECT_EQ(python("print(1)\n")["score"].number(), 0);
  EXPECT_EQ(python("print(2)\n")["score"].number(), 30);
  pack_echo({.tests = tests, .groups = a_needs_b + R"(<group name="b">
<dependencies><dependency group="a"/></dependencies></group>)"});
  EXPECT_TRUE(is_refused(call({"submit", "try.py", "-p", "pack"}), {"problem.xml", "circle"}));
}

TEST_F(PolygonRules, TheCheckerLearnsItsGroup) {
  pack_echo({.tests = R"(<test group="g"/><test group="g"/>)"});
  pack({{"files/check.py",
         "import sys\nexit(sys.argv[4:] != ['--testset', 'tests', '--group', 'g'])\n"}});
  EXPECT_TRUE(has_verdict(python(kEcho), "AC"));
}

TEST_F(PolygonRules, WhatIsNotActedOnIsNamedOrRefused) {
  pack_echo({.assets = "<arbiter><source/></arbiter>"});
  EXPECT_TRUE(mentions(findings(), {"not_checked", "\"arbiter\" is not used"}));
  pack_echo({.assets = "<scorer><source/></scorer>"});
  EXPECT_TRUE(mentions(call({"submit", "pack/main.py", "-p", "pack"}).err, {"scorer"}));
}

}  // namespace
}  // namespace judge::e2e
