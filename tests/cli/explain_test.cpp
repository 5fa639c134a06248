#include <filesystem>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

// `body` sees the input as a and b, and `svg`, which tells whether a picture is wanted.
std::string explainer(const std::string& body) {
  return "#include <stdio.h>\nint main(int argc, char** argv) {\n"
         "int a, b, svg = argv[1][0] == 's'; scanf(\"%d %d\", &a, &b);\n" +
         body + "\n}\n";
}

const char* const kAdds = R"(printf(svg ? "<svg>%d %d</svg>" : "%d plus %d", a, b);)";
const char* const kFails = R"(fputs("out of ink\n", stderr); return 7;)";

class Explain : public JudgeTest {
 protected:
  void SetUp() override {
    add_problem();
    write("reference/sum/accepted/add.c", c_sum());
    write("case.txt", "5 6\r\n");
    write("wrong.c", "#include <stdio.h>\nint main(void) { puts(\"3\"); }\n");
  }

  void add_explainer(const std::string& body) const {
    write("problems/sum/explainer.c", explainer(body));
  }

  Outcome explain(const Arguments& more = {}) const {
    Arguments arguments = {"explain", "-p", "sum", "case.txt"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return call(arguments);
  }

  // What verify says about the explainer.
  std::string findings() const {
    std::string text;
    for (const Json& finding : call_json({"verify"})["findings"].items()) {
      if (finding["file"].text().find("explainer") == std::string::npos) continue;
      text += finding["severity"].text() + ": " + finding["message"].text() + '\n';
    }
    return text;
  }
};

TEST_F(Explain, TidiesAndValidatesTheInputOfABuiltInProblem) {
  const Arguments arguments = {"explain", "-p", "1726", "-", "--svg", "out/route.svg"};
  const Report report = call_json(arguments, {.input = "1  3\r\n\r\n0 0 0\r\n1 1 1\r\n1 3 4"});
  ASSERT_TRUE(exits_with(report.outcome, 0));
  EXPECT_EQ(report["problem"].text(), "1726");
  EXPECT_EQ(report["answer"].text(), "2\n");
  EXPECT_TRUE(mentions(report["explanation"].text(), {"1 Go 2", "2 Turn left"}));
  EXPECT_TRUE(report.json.has("isolation"));
  EXPECT_TRUE(mentions(testing::read_text(home() / "out/route.svg"), {"<svg", "Turn left"}));
  EXPECT_TRUE(is_refused(call(arguments, {.input = "1 3\n0 0 0\n1 1 7\n1 3 1\n"}), {"input:3"}));
}

TEST_F(Explain, GivesTheAnswerWithNoExplainer) {
  write("problems/sum/explainer.md", "Notes are no program.\n");
  const Report report = call_json({"explain", "-p", "sum", "case.txt"});
  EXPECT_TRUE(exits_with(report.outcome, 0));
  EXPECT_EQ(report["answer"].text(), "11\n");
  EXPECT_TRUE(report["explanation"].is_null());
  EXPECT_TRUE(mentions(explain().out, {"11", "no explainer"}));
  EXPECT_TRUE(exits_with(explain({"--svg", "sum.svg"}), 2));
  EXPECT_FALSE(std::filesystem::exists(home() / "sum.svg"));
  EXPECT_TRUE(is_refused(call({"explain", "case.txt"}), {"-p PROBLEM"}));
  EXPECT_TRUE(is_refused(call({"explain", "-p", "sum", "absent.txt"}), {"absent.txt"}));
}

TEST_F(Explain, FindsAFolderAndRefusesTwoExplainers) {
  write("problems/sum/explainer/main.c",
        explainer(R"(printf("%s %s %s", argv[1], argv[2], argv[3]);)"));
  EXPECT_TRUE(mentions(explain().out, {"text en 1"}));
  EXPECT_TRUE(mentions(explain({"--svg", "sum.svg"}).err, {"printed no SVG"}));
  environment["LANG"] = "ko_KR.UTF-8";
  EXPECT_TRUE(mentions(explain().out, {"text ko 1"}));
  EXPECT_TRUE(mentions(explain({"--json"}).out, {"text en 1"}));
  environment.erase("LANG");
  add_explainer(kAdds);
  EXPECT_TRUE(mentions(explain().err, {"second explainer"}));
}

TEST_F(Explain, LetsNoControlCodeThroughAndCutsALongText) {
  add_explainer(
      R"(printf("\033[2Jred\a\302\233\n"); for (a = 0; a < 500; ++a) printf("line %d\n", a);)");
  for (const Outcome& outcome : {explain(), call({"submit", "wrong.c"})}) {
    EXPECT_TRUE(mentions(outcome.out, {"\\x1b[2Jred", "421 more lines"}));
    EXPECT_TRUE(omits(outcome.out, {"\033", "\a", "\302\233"}));
  }
  EXPECT_TRUE(mentions(explain({"--json"}).out, {"line 499"}));
}

TEST_F(Explain, SubmitShowsItAfterTheVerdictForASmallFailingTest) {
  add_explainer(kAdds);
  const Outcome outcome = call({"submit", "wrong.c"});
  EXPECT_TRUE(exits_with(outcome, 1));
  EXPECT_TRUE(mentions(outcome.out.substr(outcome.out.find("(WA)")), {"20 plus 22"}));
  EXPECT_TRUE(omits(call({"submit", "reference/sum/accepted/add.c"}).out, {"plus"}));
  write("testdata/sum/secret/1.in", "20" + std::string(2000, ' ') + "22\n");
  EXPECT_TRUE(omits(call({"submit", "wrong.c"}).out, {"plus"}));
}

TEST_F(Explain, ABrokenExplainerChangesNoVerdictAndIsReported) {
  add_explainer(kAdds);
  EXPECT_EQ(findings(), "");
  const struct {
    const char* body;
    Phrases fault;
  } cases[] = {{"not C", {"does not compile"}}, {kFails, {"exit code 7", "out of ink"}}};
  for (const auto& [body, fault] : cases) {
    add_explainer(body);
    const Outcome verdict = call({"submit", "wrong.c"});
    EXPECT_TRUE(exits_with(verdict, 1));
    EXPECT_TRUE(mentions(verdict.out, {"(WA)"}));
    EXPECT_EQ(verdict.err, "");

    const Outcome outcome = explain();
    EXPECT_TRUE(exits_with(outcome, 2));
    EXPECT_TRUE(mentions(outcome.out, {"11"}));
    EXPECT_TRUE(mentions(outcome.err, fault));
    EXPECT_TRUE(mentions(findings(), {"error: ", fault.front()}));
  }
  std::filesystem::rename(home() / "problems/sum/explainer.c",
                          home() / "problems/sum/explainer.zz");
  EXPECT_TRUE(mentions(findings(), {"warning: not checked"}));
}

}  // namespace
}  // namespace judge::e2e
