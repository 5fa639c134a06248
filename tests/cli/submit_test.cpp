#include <string>
#include <vector>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

using Submit = JudgeTest;

// secret/1 to secret/COUNT, where `a` is the test's number.
ProblemFiles numbered_tests(int count) {
  ProblemFiles problem{.tests = {}};
  for (int number = 1; number <= count; ++number) {
    const std::string text = std::to_string(number);
    problem.tests.push_back({"secret/" + text, text + " 0\n", text + "\n"});
  }
  return problem;
}

TEST_F(Submit, JsonHasEveryDocumentedField) {
  add_problem();
  const Report report = submit("main.c", c_sum("hold(4); spin(0.01);"), {"-p", "sum"});
  ASSERT_TRUE(has_verdict(report, "AC"));
  EXPECT_EQ(report.outcome.err, "");
  EXPECT_EQ(report["file"].text(), "main.c");
  EXPECT_EQ(report["problem"].text(), "sum");
  EXPECT_EQ(report["language"].text(), "c");
  EXPECT_TRUE(report["failed_test"].is_null());
  EXPECT_TRUE(report["score"].is_null());
  EXPECT_TRUE(report.json.has("reason"));
  EXPECT_TRUE(report["hints"].items().empty());
  EXPECT_GT(report["compile"]["ms"].number(), 0);
  EXPECT_FALSE(report["compile"]["cached"].boolean());
  EXPECT_FALSE(report["compile"]["precompiled_header"].boolean());
  EXPECT_EQ(report["compile"]["log"].text(), "");
  EXPECT_EQ(report["tests"].column("name"), (Phrases{"sample/1", "secret/1", "secret/2"}));
  for (const Json& test : report["tests"].items()) {
    EXPECT_EQ(test["verdict"].text(), "AC");
    EXPECT_GE(test["cpu_ms"].number(), 5);
    EXPECT_GE(test["wall_ms"].number(), 5);
    EXPECT_GE(test["memory_kib"].number(), 3 * 1024);
  }
}

TEST_F(Submit, ComparesTokensAndIgnoresSpacing) {
  add_problem({.tests = {{"secret/1", "1 2\n", "3 yes\n"}}});
  const struct {
    const char *why, *output, *verdict;
  } cases[] = {
      {"other spacing", R"(\n 3\r\n\tyes)", "AC"},
      {"other case, as in the ICPC default validator", "3 YES", "AC"},
      {"joined tokens", "3yes", "WA"},
      {"missing token", "3", "WA"},
      {"extra token", "3 yes 3", "WA"},
      {"same number, other spelling", "03 yes", "WA"},
      {"no output", "", "WA"},
  };
  for (const auto& c : cases) {
    const std::string print = std::string("fputs(\"") + c.output + "\", stdout); return 0;";
    EXPECT_TRUE(has_verdict(submit("main.c", c_sum(print)), c.verdict)) << c.why;
  }
}

TEST_F(Submit, StopsAtTheFirstFailureUnlessAll) {
  add_problem(numbered_tests(4));
  const std::string source = c_sum("if (a == 2) b++; if (a == 4) return 1;");

  const Report stopped = submit("main.c", source);
  ASSERT_TRUE(has_verdict(stopped, "WA"));
  EXPECT_EQ(stopped["tests"].column("verdict"), (Phrases{"AC", "WA"}));

  const Report all = submit("main.c", source, {"--all"});
  ASSERT_TRUE(has_verdict(all, "WA"));
  EXPECT_EQ(all["failed_test"].text(), "secret/2");
  EXPECT_EQ(all["tests"].column("verdict"), (Phrases{"AC", "WA", "AC", "RTE"}));
}

TEST_F(Submit, FirstFailingTestDoesNotDependOnJobs) {
  add_problem(numbered_tests(8));
  // With several jobs, the later tests fail before the third does.
  const std::string source = c_sum("if (a == 3) { usleep(200000); b++; } if (a > 3) return 1;");
  for (const char* jobs : {"1", "2", "8"}) {
    const Report report = submit("main.c", source, {"--jobs", jobs});
    ASSERT_TRUE(has_verdict(report, "WA")) << jobs;
    EXPECT_EQ(report["failed_test"].text(), "secret/3") << jobs;
  }
}

TEST_F(Submit, RejectionShowsTheTestItsInputAndBothOutputs) {
  add_problem();
  write("main.c", c_sum("if (a == 700) a = 5000;"));
  const Outcome outcome = call({"submit", "main.c"});
  EXPECT_TRUE(exits_with(outcome, 1));
  EXPECT_TRUE(mentions(outcome.out, {"secret/2", "700 77", "777", "5077"}));
}

TEST_F(Submit, LongInputIsShortenedAndItsPathShown) {
  std::string input = "4321 1\n";
  for (int line = 0; line < 20000; ++line) input += "filler\n";
  add_problem({.tests = {{"secret/long", input, "0\n"}}});
  write("main.c", c_sum());
  const Outcome outcome = call({"submit", "main.c"});
  EXPECT_TRUE(exits_with(outcome, 1));
  EXPECT_TRUE(mentions(outcome.out, {"4321 1", "testdata/sum/secret/long.in"}));
  EXPECT_LT(outcome.out.size(), 5000U);
}

TEST_F(Submit, WarningsAreNotErrors) {
  add_problem();
  const Report report = submit("main.c", c_sum("int never_used;"));
  ASSERT_TRUE(has_verdict(report, "AC"));
  EXPECT_TRUE(mentions(report["compile"]["log"].text(), {"never_used"}));
}

TEST_F(Submit, CompilesWithBaekjoonsFlags) {
  add_problem();
  const std::string check = R"(
#if !defined ONLINE_JUDGE || !defined BOJ || !defined __OPTIMIZE__ || defined __STRICT_ANSI__
#error a flag is missing
#endif
#include <math.h>
)";
  const std::string needs_libm = "a = lround(exp(log(a)));";
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum(needs_libm, check)), "AC"));
  EXPECT_TRUE(has_verdict(submit("main.cpp", cpp_sum(needs_libm, check)), "AC"));
}

TEST_F(Submit, LanguagePicksTheStandard) {
  add_problem();
  const struct {
    Arguments options;
    std::string language, holds;
  } cases[] = {
      {{}, "cpp", "__cplusplus == 202002"},
      {{"--language", "cpp14"}, "cpp14", "__cplusplus == 201402"},
      {{"--language", "cpp17"}, "cpp17", "__cplusplus == 201703"},
      {{"--language", "cpp23"}, "cpp23", "__cplusplus > 202002"},
  };
  for (const auto& c : cases) {
    const Report report =
        submit("main.cpp", cpp_sum("static_assert(" + c.holds + ", \"\");"), c.options);
    EXPECT_TRUE(has_verdict(report, "AC")) << c.language;
    EXPECT_EQ(report["language"].text(), c.language);
  }
}

TEST_F(Submit, LanguageOverridesTheExtension) {
  add_problem();
  const std::string only_c = c_sum("int class = a; a = class;");
  EXPECT_TRUE(has_verdict(submit("main.cpp", only_c), "CE"));
  EXPECT_TRUE(has_verdict(submit("main.cpp", only_c, {"--language", "c"}), "AC"));
}

TEST_F(Submit, TestFilesMayHaveByteOrderMarks) {
  add_problem({.tests = {{"sample/1",
                          "\xef\xbb\xbf"
                          "1 2\r\n",
                          "\xef\xbb\xbf"
                          "3\r\n"},
                         {"secret/1",
                          "\xef\xbb\xbf"
                          "4 5\n",
                          "9\n"}}});
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum()), "AC"));
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("a++;")), "WA", {"expected 3, got 4"}));
}

TEST_F(Submit, TestsAreNeverDecodedAndANoteNamesUtf16) {
  using namespace std::string_literals;
  write("bytes/1.in",
        "\xff\xfe"
        "4\0\n\0"s);
  write("bytes/1.ans", "6\n");
  write("count.c",
        "#include <stdio.h>\nint main(void) { int n = 0; while (getchar() >= 0) n++; "
        "printf(\"%d\", n); }");
  EXPECT_TRUE(exits_with(call({"submit", "count.c", "-p", "bytes"}), 0));
  write("bytes/1.ans", "2\n");
  EXPECT_TRUE(
      mentions(call({"submit", "count.c", "-p", "bytes"}).out, {"expected 2, got 6", "UTF-16"}));
}

TEST_F(Submit, AnOutputMayHaveAByteOrderMarkOnlyWhereTheAnswerHasOne) {
  write("marked/1.in", "");
  write("marked/1.ans",
        "\xef\xbb\xbf"
        "7\n");
  write("mark.c", "#include <stdio.h>\nint main(void) { puts(\"\\xef\\xbb\\xbf\" \"7\"); }");
  EXPECT_TRUE(exits_with(call({"submit", "mark.c", "-p", "marked"}), 0));
  write("marked/1.ans", "7\n");
  EXPECT_TRUE(exits_with(call({"submit", "mark.c", "-p", "marked"}), 1));
}

TEST_F(Submit, MistypedFileGetsASuggestion) {
  write("solution.cpp", cpp_sum());
  EXPECT_TRUE(is_refused(call({"submit", "soluton.cpp"}), {"did you mean solution.cpp?"}));
}

TEST_F(Submit, MissingCompilerIsTheMachinesFault) {
  add_problem();
  environment["PATH"] = temporary_folder();
  const Report report = submit("main.c", c_sum());
  EXPECT_TRUE(exits_with(report.outcome, 3));
  EXPECT_TRUE(mentions(report["error"].text(), {"gcc"}));
}

}  // namespace
}  // namespace judge::e2e
