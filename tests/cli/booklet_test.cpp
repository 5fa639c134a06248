#include "tests/cli/echo_problem.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

class Booklet : public EchoProblemTest {
 protected:
  Booklet() {
    write("contest.yaml",
          "name: \"Cup </style><b>\"\nstart: 2027-03-01 10:00 +09:00\nproblems: [{id: p, label: "
          "X}, 1726]\n");
    write("p/statement/dot.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    write("p/statement/problem.en.md",
          "Up to $n \\le {{max_n}}$. <!-- a secret "
          "-->\n\n![](dot.svg)\n\n{{nextsample}}\n\nAfterwards.\n");
  }

  std::string page() const { return testing::read_text(home() / "set.html"); }
};

TEST_F(Booklet, IsOneFileWithTheContestsLabels) {
  const Report report = call_json({"booklet", "-o", "set.html"});
  ASSERT_TRUE(exits_with(report.outcome, 0));
  EXPECT_EQ(report["problems"].column("label"), (Phrases{"X", "B"}));
  const std::string text = page();
  EXPECT_TRUE(mentions(text, {"<h1>X. Echo</h1>", "<h1>B. Robot</h1>", "2027-03-01", "n \\le 1000",
                              "data:image/svg+xml;base64,", "data:font/woff2;base64,"}));
  EXPECT_TRUE(omits(text, {"a secret", "<b>", "url(fonts"}));
  EXPECT_LT(text.find("Sample input 1"), text.find("Afterwards"));
  EXPECT_TRUE(omits(call({"show", "p"}).out, {"a secret", "nextsample"}));
}

TEST_F(Booklet, InKoreanItNamesWhatIsNotTranslated) {
  const Report report = call_json({"booklet", "-o", "set.html", "--lang", "ko"});
  EXPECT_EQ(findings_of(report), "warning statement: is missing, so problem.en.md is printed\n");
  EXPECT_TRUE(mentions(page(), {"<html lang='ko'>", "예제 입력 1", "로봇"}));
}

TEST_F(Booklet, TheEditorialHasTheSolutions) {
  write("p/solution/solution.en.md", "Copy the input.\n");
  ASSERT_TRUE(exits_with(call({"booklet", "p", "-o", "set.html", "--solutions"}), 0));
  EXPECT_TRUE(mentions(page(), {"Copy the input.", "print(input())"}));
  EXPECT_TRUE(omits(page(), {"Afterwards"}));
  EXPECT_TRUE(exits_with(call({"booklet", "-o", "set.html", "--solutions"}), 1));
}

TEST_F(Booklet, TexThatCannotBeTypesetIsAFinding) {
  std::filesystem::remove(home() / "p/statement/problem.en.md");
  write("p/statement/problem.en.tex",
        "Up to \\constant{max_n}.\n\\begin{tikzpicture}\\end{tikzpicture}\n");
  const Report report = call_json({"booklet", "p", "-o", "set.html"});
  EXPECT_TRUE(exits_with(report.outcome, 1));
  EXPECT_EQ(findings_of(report), "error statement: judge cannot typeset \\begin{tikzpicture}\n");
  EXPECT_TRUE(mentions(page(), {"Up to 1000."}));
  EXPECT_EQ(findings(), "");
}

TEST_F(Booklet, ThePdfHasACoverAndAPageForEachProblem) {
  if (!has_tool("chromium")) GTEST_SKIP() << "chromium is not installed";
  ASSERT_TRUE(exits_with(shell("cp -r p q"), 0));
  ASSERT_TRUE(exits_with(call({"booklet", "p", "q", "-o", "set.pdf"}), 0));
  EXPECT_TRUE(mentions(testing::read_text(home() / "set.pdf"),
                       {"%PDF-", "/Type /Pages\n/Count 3\n", "KaTeX_Main"}));

  write("p/statement/problem.en.md", "$\\frac{1}$\n");
  EXPECT_TRUE(mentions(findings_of(call_json({"booklet", "p", "-o", "set.pdf"})),
                       {"KaTeX cannot typeset the formula \\frac{1}"}));
}

TEST_F(Booklet, RefusesWhatItCannotWrite) {
  EXPECT_TRUE(is_refused(call({"booklet", "-o", "set.docx"}), {"FILE.pdf"}));
  EXPECT_TRUE(is_refused(call({"booklet", "-o", "set.html", "--lang", "../x"}), {"language"}));
  environment["PATH"] = "/nowhere";
  EXPECT_TRUE(is_refused(call({"booklet", "-o", "set.pdf"}), {"apt install chromium"}));
}

}  // namespace
}  // namespace judge::e2e
