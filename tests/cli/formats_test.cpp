#include <filesystem>
#include <sstream>
#include <string>

#include "tests/cli/package_test.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;
using Formats = PackageTest;

TEST_F(Formats, AFolderAndItsZipsAreAlike) {
  pack_sum();
  fs::create_symlink("1.in", home() / "pack/data/secret/2.in");
  fs::create_symlink("1.ans", home() / "pack/data/secret/2.ans");
  shell("zip -qry nested.zip pack; cd pack; zip -qry ../flat.kpp .");
  write("main.c", c_sum("if (a == 20) a++;"));
  for (const char* archive : {"nested.zip", "flat.kpp"}) {
    const Outcome outcome = call({"submit", "main.c", "-p", archive});
    EXPECT_TRUE(mentions(outcome.out, {"Wrong answer", "1 of 3", archive, "data/secret/1.in"}));
    EXPECT_TRUE(mentions(call({"show", archive}).out, {"Add."}));
  }
  EXPECT_TRUE(fs::is_empty(temporary_folder()));
}

TEST_F(Formats, APlainFolderNeedsOnlyInputsAndAnswers) {
  pack({{"2.in", "1 1\n"},
        {"2.out", "2\n"},
        {"10.IN", "5 5\n"},
        {"10.ans", "10\n"},
        {"sample.in", "1 2"},
        {"sample.out", "3"}});
  const Report report = judge(c_sum());
  EXPECT_TRUE(has_verdict(report, "AC"));
  EXPECT_EQ(report["tests"].column("name"), (Phrases{"sample/sample", "secret/2", "secret/10"}));
  EXPECT_TRUE(omits(findings(), {"error"}));
  pack({{"3.in", "1 1\n"}});
  EXPECT_TRUE(is_refused(call({"submit", "main.c", "-p", "pack"}), {"3.in", "no answer"}));
}

TEST_F(Formats, TheTimeLimitIsInferredFromTheSolutions) {
  pack_sum();
  pack({{"problem.yaml", "limits: {time_multiplier: 10}\n"}});
  write("main.c", c_sum());
  EXPECT_TRUE(
      is_refused(call({"submit", "main.c", "-p", "pack"}), {"no time limit", "--time-limit"}));
  EXPECT_TRUE(has_verdict(judge(c_sum(), {"--time-limit", "1"}), "AC"));
  write("class/ann/main.c", c_sum());
  write("class/bo/main.c", c_sum());
  EXPECT_TRUE(exits_with(call({"submit", "class", "-p", "pack", "--time-limit", "1"}), 0));
  pack({{"submissions/accepted/slow.c", c_sum("spin(0.13);")},
        {"submissions/accepted/other.hs", "main"}});
  EXPECT_EQ(call_json({"verify", "pack"})["problems"].items().at(0)["time_limit"].number(), 2);
  EXPECT_TRUE(mentions(call({"submit", "main.c", "-p", "pack"}).out, {"of 2 s"}));
}

TEST_F(Formats, DomjudgeTagsSpeakOfTheWholeVerdict) {
  pack_sum();
  fs::remove(home() / "pack/problem.yaml");
  pack({{"domjudge-problem.ini", "; a comment\r\nname = 'Plus'\r\ntimelimit=\"1.5\"\r\n"},
        {"submissions/accepted/add.c", "// @EXPECTED_RESULTS@: TIMELIMIT\n" + c_sum()},
        {"submissions/mixed/either.c",
         "/* @expected_results@: run-error, WRONG_ANSWER */\n" + c_sum("a++;")},
        {"submissions/mixed/liar.c", "// @EXPECTED_RESULTS@: TIMELIMIT\n" + c_sum()},
        {"submissions/compiler_error/broken.c", "int main("}});
  EXPECT_EQ(findings(),
            "error solutions pack/submissions/mixed/liar.c: gets AC, but should get TLE\n");
  EXPECT_TRUE(mentions(call({"show", "pack"}).out, {"Plus", "1.5 s"}));
}

TEST_F(Formats, IncludedFilesConstantsArgumentsAndTestFilesReachTheSolution) {
  pack_sum("constants: {extra: {value: 5, word: five}}\nlanguages: [c]");
  pack({{"statement/problem.en.md", "Add {{extra.word}} {{unknown}}."},
        {"include/c/extra.c", "int extra(void) { return {{extra}}; }\n"},
        {"include/c/table.txt", "7"},
        {"data/test_group.yaml", "args: [\"{{extra}}\"]\n"},
        {"data/secret/1.files/table.txt", "8"}});
  EXPECT_TRUE(has_verdict(judge(R"(#include <stdio.h>
    int extra(void);
    int main(int argc, char** argv) {
      const int table = fgetc(fopen("table.txt", "r"));
      if (argc == 2 && argv[1][0] == '5' && extra() == 5) puts(table == '7' ? "3" : table == '8' ? "42" : "");
    })"),
                          "AC"));
  EXPECT_TRUE(has_verdict(submit("main.cpp", cpp_sum(), {"-p", "pack"}), "CE", {"takes only c"}));
  EXPECT_TRUE(mentions(call({"show", "pack"}).out, {"Add five {{unknown}}."}));
}

TEST_F(Formats, WhatCannotBeCheckedIsNamed) {
  pack_sum();
  pack({{"input_validators/check.viva", "EOF"},
        {"generators/generators.yaml", "data: {}"},
        {"submissions/accepted/add.c", c_sum()},
        {"submissions/accepted/old.py", "#!/usr/bin/env python2\nprint 3\n"}});
  const std::string found = findings();
  EXPECT_TRUE(mentions(found, {"not_checked pack/input_validators/check.viva",
                               "not_checked pack/generators/generators.yaml",
                               "not_checked pack/submissions/accepted/old.py"}));
  EXPECT_TRUE(omits(found, {"error"}));
  EXPECT_TRUE(exits_with(call({"verify", "pack", "--strict"}), 1));
}

TEST_F(Formats, ALinkedTestTakesTheSettingsOfItsOwnPlace) {
  pack_sum();
  pack({{"data/secret/strict/test_group.yaml", "output_validator_args: [space_change_sensitive]\n"},
        {"submissions/wrong_answer/crlf.c", c_sum(R"(return printf("%d\r\n", a + b) < 0;)")},
        {"submissions/accepted/add.c", c_sum()}});
  shell("cd pack/data/secret/strict; ln -s ../1.in ../1.ans .");
  const Report report = call_json({"verify", "pack"});
  EXPECT_TRUE(exits_with(report.outcome, 0));
  EXPECT_EQ(report["problems"].items().at(0)["solutions"].items().at(1)["tests"].column("verdict"),
            (Phrases{"AC", "AC", "WA"}));
}

TEST_F(Formats, ALargeTestIsStreamed) {
  pack_sum("", "output: 300");
  shell(
      "cd pack/data/secret; yes 1234567 | head -c 200000000 >1.in; ln -f 1.in 1.ans; rm "
      "../sample/*");
  write("main.c",
        "#include <unistd.h>\nchar b[65536];\n"
        "int main(void) { for (long n; (n = read(0, b, sizeof b)) > 0;) if (write(1, b, n) != n) "
        "return 1; }");
  ASSERT_TRUE(exits_with(call({"run", "main.c"}), 0));
  const Report report = call_json({"submit", "main.c", "-p", "pack", "--time-limit", "10"});
  EXPECT_TRUE(has_verdict(report, "AC"));
  EXPECT_LT(report.outcome.peak_memory_kib, 100 * 1000);
}

TEST_F(Formats, ALargeInputOpensAsDevStdinWithoutNamespaces) {
  pack_sum();
  pack({{"data/secret/1.in", "20 22" + std::string(5 << 20, ' ')}});
  as_in_docker = true;
  EXPECT_TRUE(has_verdict(judge(c_sum(R"(if (!fopen("/dev/stdin", "r")) return 1;)")), "AC"));
}

TEST_F(Formats, NoSecretTestsNeverPassForAFullVerdict) {
  pack_sum();
  pack({{"problem.yaml", "name: Sum\n"}, {".timelimit", "1"}});
  write("main.c", c_sum());
  shell("rm pack/data/secret/*");
  EXPECT_TRUE(is_refused(call({"submit", "main.c", "-p", "pack"}), {"holds no tests"}));
  shell("rmdir pack/data/secret");
  EXPECT_TRUE(judge(c_sum())["samples_only"].boolean());
  EXPECT_TRUE(mentions(findings(), {"error tests"}));
}

TEST_F(Formats, BrokenSettingsAreNotShownAsTheDefaults) {
  pack_sum();
  pack({{"judge.yaml", "time_limit: 1s\n"}});
  EXPECT_TRUE(is_refused(call({"show", "pack"}), {"judge.yaml", "1s"}));
  EXPECT_TRUE(exits_with(call({"list"}), 2));
}

TEST_F(Formats, AStatementThatLinksElsewhereIsLeftOut) {
  pack_sum();
  pack({{"problem.yaml", "name: Sum\n"}, {".timelimit", "1"}});
  write("private.pdf", "%PDF");
  shell("cd pack; rm -r statement; ln -s ../private.pdf problem.pdf");
  EXPECT_TRUE(has_verdict(judge(c_sum()), "AC"));
  EXPECT_TRUE(mentions(call({"show", "pack"}).out, {"no statement"}));
}

// Programs that keep testlib's conventions. The header is a stand-in, which only marks them.
class Testlib : public PackageTest {
 protected:
  static std::string program(const std::string& statements) {
    return "#include <stdio.h>\n#include <stdlib.h>\n#include \"testlib.h\"\n"
           "int number(const char* file) { int n = -1; return fscanf(fopen(file, \"r\"), \"%d\", "
           "&n), n; }\n"
           "int main(int argc, char** argv) {\n" +
           statements + "\n}\n";
  }
  const std::string checker = program(R"(
    const int off = number(argv[2]) - number(argv[3]);
    if (off == 1) return fputs("points 2.5 nearly", stderr), 7;
    if (off == 2) return fputs("FAIL the jury is wrong", stderr), 3;
    return off == 0 ? 0 : (fputs("wrong answer far off", stderr), 1);)");
  const std::string validator = program(R"(int a; return scanf("%d", &a) == 1 && a < 50 ? 0 : 3;)");

  void pack_polygon(const std::string& tests, const std::string& more_assets = "",
                    const std::string& groups = "") const {
    pack({{"files/testlib.h", ""},
          {"files/check.c", checker},
          {"files/val.c", validator},
          {"files/gen.c", program(R"(printf("%s 1\n", argv[1]);)")},
          {"tests/01", "1 2\n"},
          {"solutions/main.c", c_sum()},
          {"solutions/bad.c", c_sum("a += 9;")},
          {"statements/problem.tex", "Add."},
          {"problem.xml",
           R"(<problem short-name="sum"><names><name language="english" value="Sum"/></names>
<statements><statement language="english" path="statements/problem.tex" type="application/x-tex"/></statements>
<judging input-file="" output-file=""><testset name="tests"><time-limit>1500</time-limit>
<memory-limit>67108864</memory-limit><test-count>3</test-count><input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern><tests>)" +
               tests + "</tests>" + groups + R"(</testset></judging>
<assets><checker type="testlib"><source path="files/check.c" type="c.gcc"/></checker>)" +
               more_assets + R"(
<validators><validator><source path="files/val.c" type="c.gcc"/></validator></validators><solutions>
<solution tag="wrong-answer"><source path="solutions/bad.c" type="c.gcc"/></solution>
<solution tag="main"><source path="solutions/main.c" type="c.gcc"/></solution></solutions></assets></problem>)"}});
  }
  static constexpr const char* kTests =
      R"(<test method="manual" sample="true"/><test cmd="gen 10"/><test cmd="gen 20"/>)";
};

TEST_F(Testlib, APolygonPackageMakesTheTestsThatItLacks) {
  pack_polygon(kTests);
  EXPECT_EQ(findings(), "");
  EXPECT_TRUE(mentions(call({"show", "pack"}).out, {"1.5 s", "64 MiB", "Add.", "1 2\n", "3\n"}));
  EXPECT_TRUE(has_verdict(judge(c_sum()), "AC"));
  const Report wrong = judge(c_sum("if (a == 20) a = 0;"));
  EXPECT_TRUE(has_verdict(wrong, "WA", {"far off"}));
  EXPECT_EQ(wrong["failed_test"].text(), "secret/03");
  EXPECT_TRUE(has_verdict(judge(c_sum("a += 2;")), "JE", {"the jury is wrong"}));
  pack({{"tests/01", "77 2\n"}});
  EXPECT_TRUE(mentions(findings(), {"error inputs pack/tests/01"}));
}

TEST_F(Testlib, PolygonGroupsEarnPoints) {
  pack_polygon(
      R"(<test sample="true" group="0"/><test cmd="gen 10" group="1" points="30"/><test cmd="gen 20" group="2" points="70"/>)",
      "",
      R"(<groups><group name="1" points-policy="complete-group"/><group name="2" points-policy="each-test">
                  <dependencies><dependency group="1"/></dependencies></group></groups>)");
  EXPECT_EQ(judge(c_sum())["score"].number(), 100);
  EXPECT_EQ(judge(c_sum("if (a == 20) a++;"))["score"].number(), 32.5);
  EXPECT_EQ(judge(c_sum("if (a == 10) a = 0;"))["score"].number(), 0);
}

TEST_F(Testlib, TheCheckerJudgesWhatTheInteractorWrote) {
  pack_polygon(kTests, R"(<interactor><source path="files/talk.c" type="c.gcc"/></interactor>)");
  pack({{"files/talk.c", program(R"(int got;
    printf("%d 0\n", number(argv[1])), fflush(stdout);
    if (scanf("%d", &got) != 1) return fputs("wrong output format", stderr), 2;
    fprintf(fopen(argv[2], "w"), "%d", got - number(argv[1]) - 1);)")}});
  EXPECT_TRUE(has_verdict(judge(c_sum()), "AC"));
  EXPECT_TRUE(has_verdict(judge(c_sum("a += 9;")), "WA", {"far off"}));
  EXPECT_TRUE(has_verdict(judge(c_sum("return 0;")), "WA", {"format"}));
}

TEST_F(Testlib, WorksInAnIcpcPackage) {
  pack_sum();
  pack({{"testlib.h", ""},
        {"output_validator/check.c", checker},
        {"input_validators/any.c", validator},
        {"data/invalid_input/1.in", "99 1\n"},
        {"submissions/accepted/add.c", c_sum()}});
  EXPECT_EQ(findings(), "");
  EXPECT_TRUE(has_verdict(judge(c_sum("a += 9;")), "WA", {"far off"}));
  pack({{"testlib.h", "#define OK_EXIT_CODE 42\n"},
        {"output_validator/check.c", program("return OK_EXIT_CODE;")}});
  EXPECT_TRUE(has_verdict(judge(c_sum("a += 9;")), "AC"));
}

class BadPackage : public PackageTest {
 protected:
  ::testing::AssertionResult refuses(const std::string& problem, const Phrases& words) const {
    write("main.c", c_sum());
    const auto result = is_refused(call({"submit", "main.c", "-p", problem}), words);
    EXPECT_TRUE(fs::is_empty(temporary_folder()));
    return result;
  }

  // `entries` adds to the zip `z`; link(NAME, TARGET) adds a link.
  void make_zip(const std::string& entries) const {
    write("make.py", R"(import zipfile
z = zipfile.ZipFile("bad.zip", "w", zipfile.ZIP_DEFLATED)
def link(name, target):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o120777 << 16
    z.writestr(entry, target)
z.writestr("problem.yaml", "")
)" + entries + "\nz.close()\n");
    shell("/usr/bin/python3 make.py");
  }
};

TEST_F(BadPackage, AZipCannotReachOutOrGrowWithoutBound) {
  const std::string outside = (home() / "escaped").string();
  const struct {
    std::string entries, words;
  } cases[] = {
      {"z.writestr('../../home/escaped', 'x')", "leads out"},
      {"z.writestr('..\\\\..\\\\home\\\\escaped', 'x')", "leads out"},
      {"z.writestr('" + outside + "', 'x')", "leads out"},
      {"link('a', '" + home().string() + "'); z.writestr('a/escaped', 'x')", "link that leaves"},
      {"link('data/secret/1.in', '../../../x')", "link that leaves"},
      {"link('d/a', '..'); link('b', 'd/a/..'); link('b/../home/escaped', 'x')", "leads out"},
      {"link('d/a', '..'); link('b', 'd/a/..')", "link that leaves"},
      {"link('d/a', '..'); link('d/a/c', 'x')", "behind a link"},
      {"z.writestr('big', 'x'); z.filelist[-1].file_size = 5 << 30", "unpacks to more than"},
      {"z.writestr('liar', 'x' * 99999); z.filelist[-1].file_size = 9", "as a zip"},
      {"[z.writestr(zipfile.ZipInfo(str(i)), '') for i in range(100001)]", "100,000 files"},
  };
  for (const auto& c : cases) {
    make_zip(c.entries);
    EXPECT_TRUE(refuses("bad.zip", {"bad.zip", c.words})) << c.entries;
    EXPECT_FALSE(fs::exists(fs::symlink_status(outside)));
  }
  fs::resize_file(home() / "bad.zip", 1000);
  EXPECT_TRUE(refuses("bad.zip", {"as a zip"}));
}

TEST_F(BadPackage, AFolderCannotLinkOutOrLoop) {
  write("private/1.in", "1 1\n");
  write("private/1.ans", "2\n");
  for (const auto& [command, words] :
       {std::pair("ln -sf ../../private/1.in statement/problem.en.md", "leaves the problem"),
        std::pair("ln -s ../private output_validator", "leaves the problem"),
        std::pair("ln -s ../../../private data/secret/more", "leaves the problem"),
        std::pair("rm -r data; ln -s ../private data", "leaves the problem"),
        std::pair("ln -s . data/secret/a; ln -s . data/secret/b", "loop of links")}) {
    fs::remove_all(home() / "pack");
    pack_sum();
    shell(std::string("cd pack; ") + command);
    EXPECT_TRUE(refuses("pack", {words})) << command;
  }
}

TEST_F(BadPackage, ItsDescriptionIsBounded) {
  std::string laughs = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 40; ++i) {
    laughs += (std::ostringstream()
               << 'a' << i << ": &a" << i << " [*a" << i - 1 << ", *a" << i - 1 << "]\n")
                  .str();
  }
  for (const std::string& yaml : {laughs, std::string(100'000, '[')}) {
    pack({{"problem.yaml", yaml}});
    EXPECT_TRUE(refuses("pack", {"problem.yaml"}));
  }
  fs::remove(home() / "pack/problem.yaml");
  const std::string start =
      "<problem><judging><testset><time-limit>1</time-limit><memory-limit>1</memory-limit>"
      "<test-count>1</test-count><input-path-pattern>";
  for (const auto& [pattern, words] :
       {std::pair("%s%n", "one %d"), std::pair("../%d", "leaves the package"),
        std::pair("<", "not valid XML")}) {
    pack(
        {{"problem.xml", start + pattern + "</input-path-pattern></testset></judging></problem>"}});
    EXPECT_TRUE(refuses("pack", {"problem.xml", words}));
  }
}

}  // namespace
}  // namespace judge::e2e
