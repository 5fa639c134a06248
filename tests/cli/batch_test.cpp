#include <filesystem>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/package_test.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

constexpr const char* kUsesAdd = R"(#include <stdio.h>
#include "add.h"
int main(void) { int a, b; return scanf("%d %d", &a, &b) != 2 || printf("%d\n", add(a, b)) < 0; })";

class Class : public PackageTest {
 protected:
  Class() { add_problem(); }

  void write_class() const {
    write("hw/김철수.c", c_sum());
    write("hw/bob.c", c_sum("if (a == 20) a = 0;"));
    write("hw/carol/src/main.c", kUsesAdd);
    write("hw/carol/src/add.h", "int add(int a, int b);\n");
    write("hw/carol/src/add.c", "int add(int a, int b) { return a + b; }\n");
    write("hw/dan.c", "int main(");
    write("hw/eve.pdf", "%PDF");
    write("hw/fay.zip", "PK, but cut short");
    write("hw/.DS_Store", "x");
    shell("cd hw/carol; zip -qr ../gus.zip .");
  }

  static std::string summary(const Report& report) {
    std::string text;
    for (const Json& row : report["submissions"].items()) {
      text +=
          row["name"].text() + "=" + (row["verdict"].is_null() ? "-" : row["verdict"].text()) + " ";
    }
    return text;
  }
};

TEST_F(Class, AFolderOrItsZipGivesARowEachAndABrokenOneCostsOnlyItsOwn) {
  write_class();
  shell("zip -qr hw.zip hw; cd hw; zip -qr ../flat.ZIP .");
  for (const char* place : {"hw", "hw.zip", "flat.ZIP"}) {
    const Report report = call_json({"submit", place});
    EXPECT_TRUE(exits_with(report.outcome, 1));
    EXPECT_EQ(summary(report),
              "bob.c=WA carol=AC dan.c=CE eve.pdf=- fay.zip=- gus.zip=AC 김철수.c=AC ");
  }
  EXPECT_TRUE(mentions(call({"submit", "hw"}).out, {"✗ bob.c", "secret/1: expected 42", "3 of 7"}));
}

TEST_F(Class, SeveralPathsAreASubmissionEach) {
  write_class();
  const Report report = call_json({"submit", "hw/carol", "hw/gus.zip", "hw/김철수.c"});
  EXPECT_TRUE(exits_with(report.outcome, 0));
  EXPECT_EQ(summary(report), "hw/carol=AC hw/gus.zip=AC hw/김철수.c=AC ");
  EXPECT_TRUE(exits_with(call({"submit", "hw/carol", "absent.c"}), 1));
}

TEST_F(Class, NobodySeesAnotherStudentsFiles) {
  write("hw/ann/main.c", "#include \"all.h\"\n");
  write("hw/ann/all.h", c_sum());
  write("hw/bob.c", "#include \"ann/all.h\"\n");
  write("hw/cat/main.c", "#include \"../ann/all.h\"\n");
  write("hw/dov/main.c", "#include \"all.h\"\n");
  fs::create_symlink("../ann/all.h", home() / "hw/dov/all.h");
  fs::create_symlink("ann", home() / "hw/eli");
  EXPECT_EQ(summary(call_json({"submit", "hw"})), "ann=AC bob.c=CE cat=CE dov=CE eli=- ");
  EXPECT_EQ(summary(call_json({"submit", "hw/ann", "hw/bob.c"})), "hw/ann=AC hw/bob.c=CE ");
}

TEST_F(Class, NamesInZipsFromWindowsAndMacOsAreReadable) {
  write("hw/\xb1\xe8.c", c_sum());
  write("hw/\u1112\u1161\u11ab\u1100\u1161.c", c_sum());
  shell("cd hw; LANG=C zip -qr ../class.zip .");
  EXPECT_EQ(summary(call_json({"submit", "class.zip"})), "김.c=AC 한가.c=AC ");
}

TEST_F(Class, OneWhoFitsNoProblemTakesThatOfTheOthers) {
  add_problem(
      {.id = "product", .tests = {{"sample/1", "2 3\n", "6\n"}, {"secret/1", "3 3\n", "9\n"}}});
  write("hw/good.c", c_sum());
  write("hw/20231.c", c_sum());
  write("hw/hopeless.c", c_sum("a = 1000;"));
  const Report report = call_json({"submit", "hw"});
  EXPECT_EQ(summary(report), "20231.c=AC good.c=AC hopeless.c=WA ");
  EXPECT_EQ(report["submissions"].column("problem"), Phrases(3, "sum"));
}

TEST_F(Class, TheSpreadsheetKeepsNamesAsText) {
  write("hw/=1+1,\"x\".c", c_sum("if (a == 20) a = 0;"));
  write("hw/007/main.c", c_sum());
  write("hw/김.pdf", "%PDF");
  for (int round = 0; round < 2; ++round) {
    EXPECT_TRUE(exits_with(call({"submit", "hw", "--all", "--csv", "hw/marks.csv"}), 1));
    EXPECT_EQ(testing::read_text(home() / "hw/marks.csv"),
              "\xef\xbb\xbfname,verdict,passed,total,mark,out_of,reason,id,late,chosen,sample/1,"
              "secret/1,secret/2\r\n"
              "'007,AC,3,3,3,3,,,,,AC,AC,AC\r\n"
              "\"'=1+1,\"\"x\"\".c\",WA,2,3,2,3,\"secret/1: expected 42, got 22 (line 1, column "
              "1)\",,,,AC,WA,AC\r\n"
              "김.pdf,unusable,0,3,,,\"is not source code in a language that judge knows; ask for "
              "the source files alone\",,,,,,\r\n");
  }
}

TEST_F(Class, FeedbackShowsSamplesAndHidesSecretTests) {
  add_problem({.tests = {{"secret/3-telling-name", "4321 1\n", "4322\n"}}});
  write("hw/leaky.c", c_sum(R"(if (a > 1) return fprintf(stderr, "%d", a), a % 100;)"));
  write("hw/Wrong.c", c_sum("a += 10;"));
  write("hw/wrong.c", "int main(");
  EXPECT_TRUE(exits_with(call({"submit", "hw", "--all", "--reports", "out"}), 1));
  const std::string leaky = testing::read_text(home() / "out/leaky.c.txt");
  const std::string wrong = testing::read_text(home() / "out/Wrong.c.txt");
  EXPECT_TRUE(mentions(leaky, {"RTE", "secret test 3", "1 of 4"}));
  EXPECT_TRUE(mentions(wrong, {"expected 3, got 13", "1 2"}));
  EXPECT_TRUE(omits(leaky + wrong, {"4321", "4322", "code 21", "777", "telling", "testdata"}));
  EXPECT_TRUE(mentions(testing::read_text(home() / "out/wrong.c-2.txt"), {"CE", "error"}));
}

TEST_F(Class, FaultsOfTheCallAreNotTheStudents) {
  write("hw/a.c", c_sum());
  fs::create_directory(home() / "empty");
  write("cut.zip", "PK");
  EXPECT_TRUE(is_refused(call({"submit", "empty"}), {"empty", "no submissions"}));
  EXPECT_TRUE(is_refused(call({"submit", "cut.zip"}), {"cut.zip", "as a zip"}));
  EXPECT_TRUE(is_refused(call({"submit", "hw", "--csv", "hw/a.c/x"}), {"cannot be written"}));
  EXPECT_TRUE(is_refused(call({"submit", "hw", "--csv", "hw/a.c"}), {"hw/a.c", "source"}));
  fs::remove(home() / "testdata/sum/secret/1.ans");
  EXPECT_TRUE(is_refused(call({"submit", "hw"}), {"no answer"}));
}

TEST_F(Class, AMissingCompilerIsTheMachinesFault) {
  write("hw/a.c", c_sum());
  environment["PATH"] = temporary_folder();
  const Report report = call_json({"submit", "hw"});
  EXPECT_TRUE(exits_with(report.outcome, 3));
  EXPECT_EQ(summary(report), "a.c=JE ");
  EXPECT_TRUE(mentions(report["error"].text(), {"gcc"}));
}

}  // namespace
}  // namespace judge::e2e
