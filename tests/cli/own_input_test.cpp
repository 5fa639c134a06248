#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

using OwnInput = JudgeTest;
using namespace std::string_literals;

TEST_F(OwnInput, IsTidiedValidatedAndAnsweredByTheReference) {
  write("1726.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n");
  const auto judge_on = [&](const std::string& text) {
    write("case.txt", text);
    return call_json({"submit", "1726.c", "--input", "case.txt"});
  };
  for (const char* text : {"1 3\n0 0 0\n1 1 1\n1 3 1\n", "1 3\n0 0 0\n1 1 1\n1 3 1",
                           "\xef\xbb\xbf\r\n1 3 \r\n0 0 0\t\r\n1 1 1\r\n1 3 1\r\n\r\n",
                           "  1  3\n\n0\t0\xc2\xa0"
                           "0\n\n1 1 1\n1 3 1\n"}) {
    const Report report = judge_on(text);
    EXPECT_TRUE(has_verdict(report, "AC")) << text;
    EXPECT_EQ(report["tests"].column("name"), Phrases{"case.txt"});
  }
  EXPECT_TRUE(has_verdict(judge_on("1 1\n0\n1 1 1\n1 1 2\n"), "WA", {"expected 2, got 1"}));

  write("case.txt", "\n1 3\n\n0 0 0\n1 1 7\n1 3 1\n");
  EXPECT_TRUE(
      is_refused(call({"submit", "1726.c", "--input", "case.txt"}), {"case.txt:5", "7", "1", "4"}));
}

TEST_F(OwnInput, NeedsAReferenceButNoValidator) {
  add_problem();
  write("case.txt", "5 6\n");
  write("main.c", c_sum());
  EXPECT_TRUE(is_refused(call({"submit", "main.c", "--input", "case.txt"}), {"no solution"}));
  write("reference/sum/accepted/add.c", c_sum());
  EXPECT_TRUE(has_verdict(call_json({"submit", "main.c", "--input", "-"}, {.input = "5 6"}), "AC"));
}

TEST_F(OwnInput, RunTakesAFileAsWindowsSavesIt) {
  const std::string echo =
      "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) >= 0;) "
      "printf(\"%d \", c); }";
  for (const std::string& text : {"\xef\xbb\xbf"
                                  "a\r\n"s,
                                  "a\r\n"s,
                                  "\xff\xfe"
                                  "a\0\r\0\n\0"s}) {
    write("case.txt", text);
    EXPECT_EQ(run("echo.c", echo, {"--input", "case.txt"})["stdout"].text(), "97 10 ");
  }
  write("case.bin", "\0\r\n"s);
  EXPECT_EQ(run("echo.c", echo, {"--input", "case.bin"})["stdout"].text(), "0 13 10 ");
}

}  // namespace
}  // namespace judge::e2e
