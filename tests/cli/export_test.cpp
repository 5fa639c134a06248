// judge export. The packages' programs are in Python, which needs no compiling.

#include "tests/cli/assertions.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;
using testing::read_text;

constexpr const char* kSum = "print(sum(map(int, input().split())))\n";

class Export : public ShellTest {
 protected:
  std::string result_of(const std::string& source, const std::string& problem) const {
    const Report report = submit("try.py", source, {"-p", problem});
    if (!report.json.has("verdict")) return report.outcome.err;
    const Json score = report["score"];
    return report["verdict"].text() +
           (score.is_null() ? "" : " " + std::to_string(static_cast<int>(score.number())));
  }

  // Each source gets that result from the problem, and from its export in each format.
  void expect_results(const std::string& problem, const Arguments& formats,
                      const std::map<std::string, std::string>& results) const {
    Arguments packages = {problem};
    for (const std::string& format : formats) {
      packages.push_back(format + ".zip");
      ASSERT_TRUE(
          exits_with(call({"export", problem, "-o", packages.back(), "--format", format}), 0));
    }
    for (const std::string& package : packages) {
      for (const auto& [source, result] : results) {
        EXPECT_EQ(result_of(source, package), result) << package << ": " << source;
      }
    }
  }

  // The inputs are 1 to 4, and each is its own answer.
  void write_polygon(const std::string& tests, const std::string& assets) const {
    write("poly/problem.xml", R"(<problem><judging><testset name="tests">
<time-limit>1500</time-limit><memory-limit>268435456</memory-limit><test-count>4</test-count>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>)" +
                                  tests + "</testset></judging><assets>" + assets + R"(
<checker><source path="files/check.py" type="python.3"/></checker>
<validators><validator><source path="files/valid.py" type="python.3"/></validator></validators>
</assets></problem>)");
    for (const std::string number : {"1", "2", "3", "4"}) {
      write("poly/tests/0" + number, number + "\n");
      write("poly/tests/0" + number + ".a", number + "\n");
    }
    write("poly/files/valid.py", "exit(0 if int(input()) > 0 else 3)\n");
    write("poly/files/check.py", R"(import sys
got, want = (open(name).read().strip() for name in sys.argv[2:4])
if got == "half":
    print('partially correct (50)', file=sys.stderr)
    sys.exit(50)
sys.exit(3 if got == "fail" else 0 if got == want else 1)
)");
  }
};

TEST_F(Export, GivesTheSameBytesWhateverTheTimeZoneAndTheFilesDates) {
  add_problem();
  ASSERT_TRUE(exits_with(call({"export", "sum", "-o", "a.zip"}), 0));
  environment["TZ"] = "KST-9";
  ASSERT_TRUE(exits_with(shell("touch -d 2001-02-03 testdata/sum/*/*"), 0));
  ASSERT_TRUE(exits_with(call({"export", "sum", "-o", "b.zip"}), 0));
  EXPECT_EQ(read_text(home() / "a.zip"), read_text(home() / "b.zip"));
  EXPECT_EQ(result_of(kSum, "b.zip"), "AC");
}

TEST_F(Export, ReplacesOnlyAnUntouchedExport) {
  add_problem();
  for (const char* path : {"out/sum", "sum.zip", "out/sum/", "sum.zip"}) {
    EXPECT_TRUE(exits_with(call({"export", "sum", "-o", path}), 0)) << path;
  }
  for (const auto& [file, path] : {std::pair("out/sum/problem.yaml", "out/sum"),
                                   {"papers/thesis.txt", "papers"},
                                   {"mine.zip", "mine.zip"},
                                   {"notes", "notes"}}) {
    write(file, "mine");
    EXPECT_TRUE(is_refused(call({"export", "sum", "-o", path}), {path}));
    EXPECT_EQ(read_text(home() / file), "mine");
  }
  EXPECT_TRUE(is_refused(call({"export", "sum", "-o", "testdata/sum/x"}), {"overlaps"}));
}

TEST_F(Export, LeavesOutWhatALinkBringsFromElsewhere) {
  add_problem();
  const fs::path outside = write("private.txt", "not for the package");
  fs::create_symlink(outside, home() / "problems/sum/problem.pdf");
  fs::create_symlink(outside, home() / "testdata/sum/sample/1.png");
  const Outcome outcome = call({"export", "sum", "-o", "out/sum"});
  ASSERT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(mentions(outcome.out, {"problem.pdf: left out", "1.png: left out"}));
  EXPECT_TRUE(exits_with(shell("grep -r 'not for the package' out"), 1));
}

TEST_F(Export, RaisesTheOutputLimitAboveTheLargestAnswer) {
  add_problem();
  write("testdata/sum/sample/1.ans", "3" + std::string(9 << 20, ' '));
  EXPECT_TRUE(mentions(call({"export", "sum", "-o", "out/sum"}).out, {"raised to 19 MiB"}));
  EXPECT_TRUE(mentions(read_text(home() / "out/sum/problem.yaml"), {"output: 19\n"}));
}

TEST_F(Export, WritesAContestWithItsSamples) {
  add_problem();
  add_problem({.id = "again"});
  ASSERT_TRUE(exits_with(call({"export", "-o", "out/contest"}), 0));
  EXPECT_EQ(result_of(kSum, "out/contest/again"), "AC");
  const Outcome listing = shell("python3 -m zipfile -l out/contest/samples.zip");
  EXPECT_TRUE(mentions(listing.out, {"again/1.in", "sum/1.ans"}));
  EXPECT_TRUE(omits(listing.out, {"2.in"}));
}

TEST_F(Export, WritesTheContestAsItIsListed) {
  add_problem();
  add_problem({.id = "again"});
  add_problem({.id = "spare"});
  write("problems/sum/attachments/tool.py", "pass\n");
  write("contest.yaml", R"(name: Cup
start: 2027-03-01T10:00:00Z
duration: 2:00:00
problems: [{id: sum, label: P, color: red}, {id: again, label: Q}]
)");
  ASSERT_TRUE(exits_with(call({"export", "-o", "out/cup"}), 0));
  const std::string list = read_text(home() / "out/cup/problems.yaml");
  EXPECT_TRUE(mentions(list, {R"(label: "P")", R"(color: "red")", R"(label: "Q")"}));
  EXPECT_LT(list.find("sum"), list.find("again"));
  EXPECT_FALSE(fs::exists(home() / "out/cup/spare"));
  EXPECT_TRUE(mentions(shell("python3 -m zipfile -l out/cup/samples.zip").out,
                       {"P/1.in", "P/tool.py", "Q/1.ans"}));
}

TEST_F(Export, RefusesInvalidTestsUnlessForced) {
  add_problem();
  write("problems/sum/input_validators/none.py", "exit(43)\n");
  EXPECT_TRUE(is_refused(call({"export", "sum", "-o", "out/sum"}), {"none.py", "--force"}));
  EXPECT_FALSE(fs::exists(home() / "out/sum"));
  EXPECT_TRUE(exits_with(call({"export", "sum", "-o", "out/sum", "--force"}), 0));
}

TEST_F(Export, WritesWhatDomjudgeReads) {
  add_problem();
  write("problems/sum/problem.yaml",
        "problem_format_version: 2025-09\nname: Sum\nuuid: u\nlimits: {time_limit: 1.5}\n");
  write("testdata/sum/test_group.yaml", "output_validator_args: [float_tolerance, '0.1']\n");
  EXPECT_TRUE(mentions(call({"export", "sum", "-o", "out/any"}).out, {"--for domjudge"}));
  EXPECT_EQ(read_text(home() / "out/any/.timelimit"), "1.5\n");

  ASSERT_TRUE(exits_with(call({"export", "sum", "-o", "out/sum", "--for", "domjudge"}), 0));
  EXPECT_EQ(read_text(home() / "out/sum/.timelimit"), "1.5\n");
  EXPECT_TRUE(mentions(read_text(home() / "out/sum/problem.yaml"),
                       {"validator_flags", "float_tolerance 0.1"}));
  EXPECT_TRUE(
      fs::exists(home() / "out/sum" / (has_tool("chromium") ? "problem.pdf" : "problem.html")));

  write("problems/sum/include/c/extra.h", "");
  EXPECT_TRUE(is_refused(call({"export", "sum", "-o", "x.zip", "--for", "domjudge"}),
                         {"added to every solution"}));
}

TEST_F(Export, KeepsSharedTestsShared) {
  add_problem();
  ASSERT_TRUE(exits_with(shell("cd testdata/sum/secret; ln -s 1.in 9.in; ln -s 1.ans 9.ans"), 0));
  ASSERT_TRUE(exits_with(call({"export", "sum", "-o", "out/sum", "--for", "kattis"}), 0));
  EXPECT_TRUE(fs::is_symlink(home() / "out/sum/data/secret/9.in"));
  EXPECT_EQ(result_of(kSum, "out/sum"), "AC");
}

TEST_F(Export, RemovesWhatAKilledOneLeft) {
  add_problem();
  write("out/.judge-export-Ab12Cd/new/problem.yaml", "half");
  ASSERT_TRUE(exits_with(call({"export", "sum", "-o", "out/sum.zip"}), 0));
  EXPECT_EQ(shell("ls -A out").out, "sum.zip\n");
}

TEST_F(Export, BuildsAbsentTestsAndStillPassesVerify) {
  write("p/problem.yaml", "problem_format_version: 2025-09\nname: P\nuuid: 1\n");
  write("p/statement/problem.en.md", "Add.\n");
  write("p/input_validators/v.py", "exit(42 if open(0, 'rb').read() == b'1 2\\n' else 43)\n");
  write("p/submissions/accepted/a.py", kSum);
  write("p/generators/plan.yaml", "secret: [{name: one, input: \"1 2\\n\"}]\n");
  ASSERT_TRUE(exits_with(call({"export", "p", "-o", "out/p"}), 0));
  EXPECT_EQ(read_text(home() / "out/p/data/secret/001-one.ans"), "3\n");
  EXPECT_TRUE(mentions(read_text(home() / "out/p/problem.yaml"), {"time_limit: 1\n"}));
  EXPECT_TRUE(exits_with(call({"verify", "out/p", "--strict"}), 0));
}

TEST_F(Export, LegacyGetsTexAndNamesWhatItLeavesOut) {
  add_problem(
      {.statement =
           "## Input\n\n`#` is *50%* of $a_1$ ≤ <b>b</b>\n\n| x | y |\n|---|---|\n| 1 | 2 |\n"});
  for (const char* name : {"accepted/a.py", "accepted/slow.py", "rejected/r.py"}) {
    write(fs::path("reference/sum") / name, kSum);
  }
  write("reference/sum/submissions.yaml", "accepted/slow.py: {use_for_time_limit: false}\n");
  write("testdata/sum/secret/1.yaml", "hint: Add them.\n");
  const Outcome outcome = call({"export", "sum", "-o", "out/sum", "--format", "legacy"});
  EXPECT_TRUE(
      mentions(outcome.out, {"accepted/slow.py: left out", "r.py: left out", "lacks HTML"}));
  EXPECT_TRUE(fs::exists(home() / "out/sum/submissions/accepted/a.py"));
  EXPECT_FALSE(fs::exists(home() / "out/sum/submissions/accepted/slow.py"));
  EXPECT_EQ(read_text(home() / "out/sum/.timelimit"), "2\n");
  EXPECT_EQ(read_text(home() / "out/sum/data/secret/1.hint"), "Add them.");
  EXPECT_TRUE(mentions(read_text(home() / "out/sum/problem_statement/problem.en.tex"),
                       {"\\problemname{Sum of Two}", "\\section*{Input}", "1 & 2 \\\\",
                        R"(\texttt{\#} is \emph{50\%} of $a_1$ \ensuremath{\le})"}));

  write("testdata/sum/secret/1.yaml", "args: [fast]\n");
  EXPECT_TRUE(is_refused(call({"export", "sum", "-o", "x.zip", "--format", "legacy"}),
                         {"secret/1", "--format 2025-09"}));
  EXPECT_FALSE(fs::exists(home() / "x.zip"));
}

TEST_F(Export, KeepsTheOrderOfAPlainFolder) {
  for (const std::string number : {"2", "10"}) {
    write("plain/case " + number + ".in", number + "\n");
    write("plain/case " + number + ".out", number + "\n");
  }
  expect_results("./plain", {"2025-09", "legacy"},
                 {{"print(input())", "AC"}, {"assert input() == '2'", "WA"}});
}

TEST_F(Export, KeepsThePointsOfAPlainFolder) {
  for (const std::string name : {"2", "10", "hard/2", "hard/3"}) {
    for (const char* ending : {".in", ".out"})
      write("plain/" + name + ending, fs::path(name).filename().native() + "\n");
  }
  write("plain/judge.yaml", "points: {10: 5, 2: 15, hard: 80}\n");
  expect_results("./plain", {"2025-09", "legacy"}, {{"print(input())", "AC 100"}});
  for (const char* package : {"./plain", "2025-09.zip", "legacy.zip"})
    EXPECT_EQ(submit("two.py", "print(2)", {"-p", package})["score"].number(), 55) << package;
}

TEST_F(Export, AdaptsPolygonsCheckerAndKeepsItsScores) {
  write_polygon(R"(<tests><test sample="true" group="z"/><test group="b" points="10"/>
<test group="b" points="30"/><test group="a" points="60"/></tests>
<groups><group name="a" points-policy="complete-group"/></groups>)",
                "");
  const std::string wrong_on = "n = input()\nprint(n if n != ";
  EXPECT_TRUE(is_refused(call({"export", "poly", "-o", "x.zip", "--format", "legacy"}),
                         {"a part of a test's points"}));
  expect_results(
      "poly", {"2025-09"},
      {{wrong_on + "'3' else 'half')", result_of(wrong_on + "'3' else 'half')", "poly")}});
  write("poly/files/check.py",
        "import sys\ngot, want = (open(f).read() for f in sys.argv[2:4])\n"
        "sys.exit(3 if 'fail' in got else got != want)\n");
  expect_results("poly", {"2025-09", "legacy"},
                 {{"print(input())", "AC 100"},
                  {wrong_on + "'2' else 0)", "WA 90"},
                  {wrong_on + "'4' else 0)", "WA 40"},
                  {"print('fail')", "JE"}});
}

TEST_F(Export, APartOfATestsPointsPassesNoGroup) {
  write_polygon(R"(<tests><test sample="true" group="z"/><test group="a" points="10"/>
<test group="b" points="30"/><test group="c" points="60"/></tests>
<groups><group name="a" points-policy="complete-group"/><group name="b">
<dependencies><dependency group="a"/></dependencies></group></groups>)",
                "");
  write("poly/files/check.py", R"(import sys
got = open(sys.argv[2]).read().split()
if len(got) > 1:
    print('points', got[1], file=sys.stderr)
    sys.exit(7)
)");
  ASSERT_TRUE(exits_with(call({"export", "poly", "-o", "x.zip"}), 0));
  for (const auto& [points, score] : {std::pair("2.5", 60), std::pair("10.0", 100)}) {
    const std::string source =
        std::string("n = input()\nprint(n, ") + points + " if n == '2' else '')\n";
    for (const char* package : {"poly", "x.zip"})
      EXPECT_EQ(submit("try.py", source, {"-p", package})["score"].number(), score) << package;
  }
}

TEST_F(Export, ConvertsPolygonsStatement) {
  write_polygon("", "");
  std::string xml = read_text(home() / "poly/problem.xml");
  xml.insert(xml.find("<judging>"), R"(<statements>
<statement language="english" path="s/problem.tex" type="application/x-tex"/></statements>)");
  write("poly/problem.xml", xml);
  write("poly/s/problem.tex", R"(\begin{problem}{P}{stdin}{stdout}{1 second}{256 megabytes}
\InputFile \t{a} \times \includegraphics[width=8cm,natwidth=3,natheight=4]{a.png}
\Example \begin{example}\exmp{1}{1}\end{example}
\end{problem})");
  ASSERT_TRUE(exits_with(call({"export", "poly", "-o", "out/p"}), 0));
  EXPECT_EQ(read_text(home() / "out/p/statement/problem.en.tex"), R"(\problemname{poly}

\section*{Input} \texttt{a} \times \includegraphics[width=8cm]{a.png}
)");
}

TEST_F(Export, AdaptsPolygonsInteractor) {
  write_polygon("", R"(<interactor><source path="files/talk.py" type="python.3"/></interactor>)");
  write("poly/files/talk.py", R"(import sys
print(open(sys.argv[1]).read().strip(), flush=True)
reply = input()
open(sys.argv[2], "w").write(reply)
sys.exit(1 if reply == "rude" else 0)
)");
  expect_results("poly", {"2025-09", "legacy"},
                 {{"print(input())", "AC"},
                  {"print('rude')", "WA"},
                  {"print(7)", "WA"},
                  {"print('half')", "WA"}});
}

}  // namespace
}  // namespace judge::e2e
