#include <filesystem>
#include <ostream>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

constexpr const char* kMetadata = R"(problem_format_version: 2025-09
name: Sum
uuid: 00000000-0000-4000-8000-000000000000
limits:
  time_resolution: 0.1
  memory: 64
  time_limit: )";

constexpr const char* kGenerator = R"(
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(int argc, char** argv) {
  printf("%s %ld\n", argv[1], (argc > 3 ? time(0) : atol(argv[2])) % 1000000);
})";

// It reports its bound as the kit does.
constexpr const char* kValidator = R"(
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
  int a, b;
  char text[99] = "", exact[99];
  if (!fread(text, 1, 98, stdin) || sscanf(text, "%d %d", &a, &b) != 2 || a < 1 || a > 9)
    return fputs("a is no digit\n", stderr), 43;
  sprintf(exact, "%d %d\n", a, b);
  if (strcmp(text, exact) != 0) return 43;
  fprintf(fopen(getenv("JUDGE_KIT_BOUNDS"), "w"), "A\t1\t9\t%d\t%d\n", a == 1, a == 9);
  return 42;
})";

constexpr const char* kPlan = R"(sample:
  - {name: 1, input: "1 2\n"}
invalid_input:
  - {name: empty, input: ""}
secret:
  - {name: top, input: "9 9\n"}
  - {name: small, run: pair 5, count: 4}
)";

// The workspace holds a problem that is fit to use.
class Verify : public JudgeTest {
 protected:
  void SetUp() override {
    set_time_limit("1");
    write("problems/sum/statement/problem.en.md", "Add.\n");
    write("problems/sum/input_validators/validate.c", kValidator);
    write("generators/sum/pair.c", kGenerator);
    write("generators/sum/plan.yaml", kPlan);
    write("reference/sum/accepted/add.c", c_sum());
    write("reference/sum/wrong_answer/nine.c",
          "// Forgets <nine>.\n" + c_sum("if (a == 9) a = 0;"));
    ASSERT_TRUE(exits_with(call({"generate"}), 0));
  }

  void set_time_limit(const std::string& seconds) const {
    write("problems/sum/problem.yaml", kMetadata + seconds + "\n");
  }

  Report verify(Arguments options = {}) const {
    options.insert(options.begin(), "verify");
    return call_json(options);
  }

  static ::testing::AssertionResult finds(const Report& report, const std::string& severity,
                                          const std::string& check, const std::string& file,
                                          const std::string& words) {
    for (const Json& finding : report["findings"].items()) {
      if (finding["severity"].text() == severity && finding["check"].text() == check &&
          finding["file"].text() == file && mentions(finding["message"].text(), {words})) {
        return ::testing::AssertionSuccess();
      }
    }
    return ::testing::AssertionFailure() << report.outcome.out.substr(0, 2000);
  }

  static std::vector<Json> tests_of(const Report& report, const std::string& solution) {
    for (const Json& row : report["problems"].items().at(0)["solutions"].items()) {
      if (row["name"].text() == solution) return row["tests"].items();
    }
    return {};
  }
};

struct Damage {
  const char* name;
  const char* file;
  std::optional<std::string> content;  // none removes it
  const char* check;
  const char* blamed;  // null for `file`
  const char* words;
};

std::ostream& operator<<(std::ostream& stream, const Damage& damage) {
  return stream << damage.name;
}

std::vector<Damage> damages() {
  const std::string plan = kPlan;
  const char* top_input = "testdata/sum/secret/001-top.in";
  const char* top_answer = "testdata/sum/secret/001-top.ans";
  const char* plan_file = "generators/sum/plan.yaml";
  const char* metadata = "problems/sum/problem.yaml";
  const char* wrong = "reference/sum/wrong_answer/nine.c";
  const char* right = "reference/sum/accepted/second.c";
  return {
      {"InvalidTest", top_input, "10 8\n", "inputs", nullptr, "a is no digit"},
      {"NoAnswer", top_answer, {}, "answers", top_input, "has no answer"},
      {"WrongAnswer", top_answer, "19\n", "answers", nullptr, "expected 19, got 18"},
      {"EditedTest", top_input, "9  9\n", "plan", nullptr, "not what the plan makes"},
      {"StrayTest", "testdata/sum/secret/x.in", "1 1\n", "plan", nullptr, "not in the plan"},
      {"StaleSuite", plan_file, plan + "  - {name: new, input: \"2 2\\n\"}\n", "plan",
       "testdata/sum/secret/006-new.in", "missing"},
      {"LostPlan", plan_file, {}, "plan", nullptr, "no such file"},
      {"GeneratorReadsTheClock", plan_file, plan + "  - {name: now, run: pair 4 clock}\n",
       "determinism", "generators/sum/pair.c", "not deterministic"},
      {"BrokenGenerator", "generators/sum/pair.c", "int main(", "programs", nullptr, "not compile"},
      {"LaxValidator", "problems/sum/input_validators/validate.c", "int main() { return 42; }",
       "invalid_input", "testdata/sum/invalid_input/empty.in", "no validator rejects it"},
      {"NoValidator",
       "problems/sum/input_validators/validate.c",
       {},
       "programs",
       "problems/sum/input_validators",
       "no validator"},
      {"AcceptedFails", right, c_sum("if (a == 9) abort();"), "solutions", nullptr,
       "gets RTE on secret/001-top"},
      {"AcceptedDoesNotCompile", right, "int main(", "solutions", nullptr, "does not compile"},
      {"MisspeltFolder", "reference/sum/Wrong-Answer/x.c", c_sum(), "solutions",
       "reference/sum/Wrong-Answer", "implies no verdict"},
      {"WrongPasses", wrong, c_sum(), "solutions", nullptr, "passes every test"},
      {"WrongFailsAnotherWay", wrong, c_sum("if (a == 5) return 1; if (a == 9) a = 0;"),
       "solutions", nullptr, "may only get AC or WA"},
      {"AcceptedNearTheLimit", right, c_sum("if (a == 9) spin(0.6);"), "time_limit", nullptr,
       "at most 500 ms"},
      {"NoStatement", "problems/sum/statement/problem.en.md", {}, "statement", nullptr, "missing"},
      {"UnknownKey", metadata, kMetadata + std::string("1\nlicence: cc0\n"), "metadata", nullptr,
       "licence"},
      {"UnknownKeyInThePlan", plan_file, plan + "secrets: []\n", "plan", nullptr, "secrets"},
      {"UnreadableMetadata", metadata, "limits: [", "metadata", nullptr, ""},
  };
}

class DamagedProblem : public Verify, public ::testing::WithParamInterface<Damage> {};

INSTANTIATE_TEST_SUITE_P(Verify, DamagedProblem, ::testing::ValuesIn(damages()),
                         [](const auto& damage) { return damage.param.name; });

TEST_P(DamagedProblem, FailsWithAWarmCacheAndWithAColdOne) {
  const Damage& damage = GetParam();
  ASSERT_TRUE(exits_with(verify({"--strict"}).outcome, 0));
  if (damage.content) {
    write(damage.file, *damage.content);
  } else {
    fs::remove(home() / damage.file);
  }
  for (const std::string state : {"warm", "cold", "warm again"}) {
    if (state == "cold") fs::remove_all(cache());
    const Report report = verify();
    EXPECT_TRUE(exits_with(report.outcome, 1)) << state;
    EXPECT_FALSE(report["ok"].boolean());
    EXPECT_TRUE(finds(report, "error", damage.check,
                      damage.blamed != nullptr ? damage.blamed : damage.file, damage.words))
        << state;
  }
}

TEST_F(Verify, NamesEveryFindingInOneRun) {
  fs::remove_all(home() / "generators");
  fs::remove_all(home() / "testdata/sum/secret");
  fs::remove(home() / "testdata/sum/manifest");
  write("problems/sum/statement/problem.en.md", "\n");
  const Report report = verify();
  EXPECT_TRUE(finds(report, "error", "tests", "testdata/sum/secret", "no tests"));
  EXPECT_TRUE(finds(report, "error", "statement", "problems/sum/statement/problem.en.md", "empty"));
  EXPECT_TRUE(finds(report, "error", "solutions", "reference/sum/wrong_answer/nine.c", "passes"));
  EXPECT_TRUE(finds(report, "warning", "bounds", "problems/sum/input_validators/validate.c",
                    "upper bound of A, 9"));
}

TEST_F(Verify, WarningsFailOnlyWhenStrict) {
  write("generators/sum/plan.yaml", kPlan + std::string("  - {name: twin, input: \"9 9\\n\"}\n"));
  write("reference/sum/accepted/other.unheard", "text");
  ASSERT_TRUE(exits_with(call({"generate"}), 0));
  const Report report = verify();
  EXPECT_TRUE(exits_with(report.outcome, 0));
  EXPECT_TRUE(
      finds(report, "warning", "duplicates", "testdata/sum/secret/006-twin.in", "secret/001-top"));
  EXPECT_TRUE(finds(report, "warning", "not_checked", "reference/sum/accepted/other.unheard", ""));
  EXPECT_TRUE(exits_with(verify({"--strict"}).outcome, 1));
}

TEST_F(Verify, ReportsTestsThatWindowsSaved) {
  write("testdata/sum/secret/001-top.in", "9 9\r\n");
  write("testdata/sum/secret/001-top.ans",
        "\xef\xbb\xbf"
        "18\n");
  const Report report = verify();
  EXPECT_TRUE(finds(report, "warning", "tests", "testdata/sum/secret/001-top.in", "CRLF"));
  EXPECT_TRUE(finds(report, "warning", "tests", "testdata/sum/secret/001-top.ans", "order mark"));
}

TEST_F(Verify, WarnsOfSolutionsOfWhichNothingIsExpected) {
  write("reference/sum/loose.c", c_sum());
  write("reference/sum/drafts/idea.c", c_sum());
  const Report report = verify();
  EXPECT_TRUE(finds(report, "warning", "not_checked", "reference/sum/loose.c", "no folder"));
  EXPECT_TRUE(finds(report, "warning", "solutions", "reference/sum/drafts", "no verdict"));
}

TEST_F(Verify, AnOldManifestIsNoFaultWhenTheTestsAreAbsent) {
  fs::remove_all(home() / "testdata/sum/secret");
  write("generators/sum/plan.yaml", kPlan + std::string("  - {name: new, input: \"2 2\\n\"}\n"));
  EXPECT_TRUE(exits_with(verify().outcome, 0));
}

TEST_F(Verify, StopsAtTheThirdTimeoutUnlessToldOtherwise) {
  set_time_limit("0.1");
  const std::string name = "time_limit_exceeded/endless.c";
  write("reference/sum/" + name, c_sum("spin(20);"));
  const Report report = verify();
  EXPECT_TRUE(exits_with(report.outcome, 0));
  EXPECT_EQ(tests_of(report, name).size(), 3U);
  EXPECT_EQ(tests_of(verify({"--all"}), name).size(), 6U);
}

TEST_F(Verify, RunningOutOfMemoryAfterTheLimitIsATimeout) {
  write("problems/sum/problem.yaml",
        kMetadata + std::string("0.1\n  time_multipliers: {time_limit_to_tle: 20}\n"));
  const std::string name = "time_limit_exceeded/greedy.c";
  write("reference/sum/" + name, c_sum("if (a == 1) spin(0.2), hold(80);"));
  EXPECT_EQ(tests_of(verify(), name).at(0)["verdict"].text(), "TLE");
}

TEST_F(Verify, AStallIsNotRememberedEvenWhereATimeoutIsExpected) {
  const std::string file = "reference/sum/time_limit_exceeded/stalls.c";
  // A file that is no part of any key stands for the machine's state.
  const auto stalling = [&](const std::string& text) { write("state/stall", text); };
  environment["JUDGE_LANGUAGES"] =
      write("languages.yaml", "version: 1\nlanguages:\n  c:\n    standalone: false\n    needs: " +
                                  (home() / "state").string() + "\n");
  write(file, c_sum("if (a == 9 && fgetc(fopen(\"" + (home() / "state/stall").string() +
                    "\", \"r\")) == 'y') sleep(100);"));
  set_time_limit("0.1");
  stalling("y");
  EXPECT_TRUE(exits_with(verify().outcome, 0));
  stalling("n");
  EXPECT_TRUE(finds(verify(), "error", "solutions", file, "passes every test"));
}

TEST_F(Verify, AnAnswerOverTheOutputLimitIsMadeAndWarnedOf) {
  write("reference/sum/accepted/add.c", c_sum("if (a == 9) pad(stdout, 9 << 20);"));
  ASSERT_TRUE(exits_with(call({"generate"}), 0));
  const Report report = verify();
  EXPECT_TRUE(exits_with(report.outcome, 0));
  EXPECT_TRUE(finds(report, "warning", "tests", "testdata/sum/secret/001-top.ans",
                    "over the output limit of 8 MiB"));
}

TEST_F(Verify, ACachedTimeoutDoesNotHoldOnceTheLimitRises) {
  const std::string file = "reference/sum/time_limit_exceeded/slow.c";
  write(file, c_sum("if (a == 9) spin(0.5);"));
  set_time_limit("0.1");
  EXPECT_TRUE(exits_with(verify().outcome, 0));

  set_time_limit("0.4");
  EXPECT_TRUE(finds(verify(), "error", "time_limit", file, "at least 600 ms"));
  const Report lenient = verify({"--time-margins", "warn"});
  EXPECT_TRUE(exits_with(lenient.outcome, 0));
  EXPECT_TRUE(finds(lenient, "warning", "time_limit", file, ""));

  set_time_limit("1");
  EXPECT_TRUE(finds(verify(), "error", "solutions", file, "passes every test"));
  set_time_limit("0.4");
  write("reference/sum/submissions.yaml",
        "time_limit_exceeded/slow.c: {use_for_time_limit: false}");
  EXPECT_TRUE(exits_with(verify({"--strict"}).outcome, 0));
}

// No two runs take the same number of microseconds on every test.
TEST_F(Verify, RerunsOnlyWhatAnEditTouchesEvenAtAnotherPath) {
  const auto times = [](const Report& report, const std::string& solution) {
    std::vector<double> all;
    for (const Json& test : tests_of(report, solution)) all.push_back(test["wall_ms"].number());
    return all;
  };
  const Report first = verify();
  write("reference/sum/wrong_answer/nine.c", c_sum("if (a == 9) a = 1;"));
  fs::create_directory(home() / "moved");
  for (const char* part : {"problems", "reference", "generators", "testdata"}) {
    fs::rename(home() / part, home() / "moved" / part);
  }
  const Report second = verify({"--root", "moved"});
  ASSERT_EQ(times(first, "accepted/add.c").size(), 6U);
  EXPECT_EQ(times(second, "accepted/add.c"), times(first, "accepted/add.c"));
  EXPECT_NE(times(second, "wrong_answer/nine.c"), times(first, "wrong_answer/nine.c"));
}

TEST_F(Verify, BuildsAbsentTestsInTheCacheAsSubmitDoes) {
  fs::remove_all(home() / "testdata");
  const Report report = verify({"--strict"});
  EXPECT_TRUE(exits_with(report.outcome, 0));
  EXPECT_EQ(tests_of(report, "accepted/add.c").size(), 6U);
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("if (a == 5) a = 0;")), "WA"));
  EXPECT_TRUE(mentions(call({"show", "sum"}).out, {"1 2"}));
  EXPECT_FALSE(fs::exists(home() / "testdata"));
}

TEST_F(Verify, EveryReportHasTheFindingsAndKeepsNamesAsText) {
  write("reference/sum/wrong_answer/<b>,\x1b[2J.c", c_sum());
  write("reference/sum/wrong_answer/right.c", c_sum());
  environment["GITHUB_ACTIONS"] = "true";
  environment["GITHUB_WORKSPACE"] = home().parent_path();
  const Outcome outcome = call({"verify", "--junit", "out/junit.xml", "--html", "out/report.html"});
  EXPECT_TRUE(exits_with(outcome, 1));
  EXPECT_TRUE(mentions(outcome.out, {"::stop-commands::", "✓ wrong_answer/nine.c", " .W....",
                                     "\n::error file=home/reference/sum/wrong_answer/right.c",
                                     "\n::warning file=home/reference/sum/wrong_answer/<b>%2C"}));
  const std::string junit = testing::read_text(home() / "out/junit.xml");
  EXPECT_TRUE(mentions(junit, {"failures=\"1\"", "<failure", "passes every test", "&#60;b&#62;"}));
  const std::string html = testing::read_text(home() / "out/report.html");
  EXPECT_TRUE(mentions(html, {"passes every test", "Forgets &#60;nine&#62;.", "secret/001-top"}));
  EXPECT_TRUE(omits(junit + html, {"<b>", "<script", "src=", "href="}));
  EXPECT_TRUE(omits(outcome.out + junit + html, {"\x1b"}));
}

using VerifyElsewhere = JudgeTest;

TEST_F(VerifyElsewhere, NeverPassesByCheckingTheBuiltInProblems) {
  EXPECT_TRUE(is_refused(call({"verify"}), {"no workspace"}));
}

}  // namespace
}  // namespace judge::e2e
