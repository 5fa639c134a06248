// What the ICPC formats say of a package, and where problemtools is more lenient.

#include "tests/cli/package_test.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

class IcpcRules : public PackageTest {
 protected:
  void pack_legacy(const std::string& metadata = "name: Sum\n") const {
    pack_sum();
    pack({{"problem.yaml", metadata}, {".timelimit", "1"}});
    shell("cd pack; rm -r statement");
    pack({{"problem_statement/problem.tex", "\\problemname{Named in TeX}\nAdd.\n"}});
  }
};

TEST_F(IcpcRules, FilesWithOddNamesAreAbsentAndNamed) {
  pack_sum();
  pack({{"data/secret/-draft.in", "1 1\n"},
        {"data/secret/1 (old).in", "1 1\n"},
        {"data/secret/1 (old).ans", "7\n"},
        {"submissions/accepted/add.c", c_sum()},
        {"submissions/accepted/add copy.c", "int main("}});
  const Report report = judge(c_sum());
  EXPECT_TRUE(has_verdict(report, "AC"));
  EXPECT_EQ(report["tests"].column("name"), (Phrases{"sample/1", "secret/1"}));
  const std::string found = findings();
  EXPECT_TRUE(mentions(found, {"-draft.in: is ignored", "add copy.c: is ignored"}));
  EXPECT_TRUE(omits(found, {"error"}));
}

TEST_F(IcpcRules, AllOfIncludeReachesTheCompilerAndTheWorkingFolder) {
  pack_sum();
  pack({{"include/c/lib/plus.h", "#define PLUS +\n"}, {"include/c/lib/zero.txt", "0"}});
  EXPECT_TRUE(has_verdict(judge(c_sum(R"(a = a PLUS fgetc(fopen("lib/zero.txt", "r")) - '0';)",
                                      "#include \"lib/plus.h\"")),
                          "AC"));
}

TEST_F(IcpcRules, AProgramReadsTheDataFilesOfItsFolder) {
  pack_sum();
  const std::string code = R"(fgetc(fopen("code.txt", "r")))";
  pack({{"output_validator/check.c", c_validator("return " + code + ";")},
        {"output_validator/code.txt", "*"},
        {"input_validators/own/v.c", "#include <stdio.h>\nint main(void) { return " + code + "; }"},
        {"input_validators/own/code.txt", "*"},
        {"submissions/accepted/add.c", c_sum()}});
  EXPECT_TRUE(has_verdict(judge(c_sum("a++;")), "AC"));
  EXPECT_TRUE(omits(findings(), {"error inputs"}));
  pack({{"output_validator/code.txt", "+"}});
  EXPECT_TRUE(has_verdict(judge(c_sum()), "WA"));
}

TEST_F(IcpcRules, FilesCountAsOutputWhereTheyAreAllowed) {
  const std::string writer =
      c_sum(R"(FILE* f = fopen("big", "w"); if (!f) return 1; pad(f, 40 << 20);
               if (fclose(f) != 0) return 1;)");
  pack_sum("allow_file_writing: true", "output: 64");
  EXPECT_TRUE(has_verdict(judge(writer), "AC"));
  pack_sum("allow_file_writing: true", "output: 8");
  EXPECT_NE(judge(writer)["verdict"].text(), "AC");
  pack_sum("allow_file_writing: false");
  const std::string modest =
      c_sum(R"(FILE* f = fopen("small", "w"); if (!f) return 1; pad(f, 2 << 20);
               if (ferror(f) || fclose(f) != 0) return 1;)");
  EXPECT_NE(judge(modest)["verdict"].text(), "AC");
  pack_sum();
  EXPECT_TRUE(has_verdict(judge(modest), "AC"));
}

TEST_F(IcpcRules, GroupsCannotGiveMoreThanTheWhole) {
  pack_sum("type: scoring");
  shell("cd pack/data/secret; mkdir a b; cp 1.* a; mv 1.* b");
  pack({{"data/secret/a/test_group.yaml", "max_score: 60\n"},
        {"data/secret/b/test_group.yaml", "max_score: 60\n"},
        {"submissions/accepted/add.c", c_sum()}});
  EXPECT_TRUE(mentions(findings(), {"error", "max_score of 100, but its groups give 120"}));
  EXPECT_TRUE(has_verdict(judge(c_sum()), "JE", {"120"}));
}

TEST_F(IcpcRules, AGraderThatIsNotUsedIsNamed) {
  pack_sum();
  pack({{"graders/g.py", "print('WA 0')\n"}});
  EXPECT_TRUE(mentions(findings(), {"graders: is used only by a legacy package"}));
}

TEST_F(IcpcRules, AGraderKnowsFourVerdicts) {
  pack_legacy("type: scoring\nlimits: {memory: 64}\n");
  pack({{"data/testdata.yaml", "grading: custom\non_reject: continue\n"},
        {"data/sample/testdata.yaml", "grading: default\n"},
        {"data/secret/testdata.yaml", "grading: custom\n"},
        {"graders/g.py", R"(import sys
worth = {"AC": 50, "WA": 0, "RTE": 7, "TLE": 0}
print("AC", sum(worth[line.split()[0]] for line in sys.stdin)))"}});
  const Report report = judge(c_sum("if (a == 20) hold(200);"));
  EXPECT_EQ(report["tests"].column("verdict"), (Phrases{"AC", "MLE"}));
  EXPECT_EQ(report["score"].number(), 100);
}

TEST_F(IcpcRules, AnInvalidInputHasItsOwnArguments) {
  pack_sum();
  pack({{"input_validators/any.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  int a = 0;
  return scanf("%d", &a) == 1 && a <= (argc > 1 ? atoi(argv[1]) : 100) ? 42 : 43;
})"},
        {"data/invalid_input/big.in", "50 1\n"},
        {"submissions/accepted/add.c", c_sum()}});
  EXPECT_TRUE(mentions(findings(), {"error invalid_input"}));
  pack({{"data/invalid_input/big.yaml", "input_validator_args: [\"10\"]\n"}});
  EXPECT_TRUE(omits(findings(), {"error"}));
}

TEST_F(IcpcRules, APhraseIsFoundAtTheEndOfALongMessage) {
  pack_sum();
  pack({{"output_validator/check.c", c_validator(R"(
    if (scanf("%d", &got) == 1 && got == a + b) return 42;
    fprintf(feedback("judgemessage.txt"), "%200000s", "not a sum");
    return 43;)")},
        {"submissions/accepted/add.c", c_sum()},
        {"submissions/wrong_answer/off.c", c_sum("a++;")},
        {"submissions/submissions.yaml", "wrong_answer/off.c: {message: not a sum}\n"}});
  EXPECT_TRUE(omits(findings(), {"error solutions"}));
  pack({{"submissions/submissions.yaml", "wrong_answer/off.c: {message: not a product}\n"}});
  EXPECT_TRUE(mentions(findings(), {"error solutions pack/submissions/wrong_answer/off.c"}));
}

TEST_F(IcpcRules, MetadataHasOnlyTheAllowedValues) {
  pack({{"submissions/accepted/add.c", c_sum()}});
  for (const auto& [line, words] : {std::pair("license: gpl", "license cannot be"),
                                    {"license: cc0", "needs someone who owns"},
                                    {"embargo_until: 2027-02-30", "embargo_until cannot be"},
                                    {"credits: {writers: Kim}", "writers"},
                                    {"source: [{url: x}]", "name"}}) {
    pack_sum(line);
    EXPECT_TRUE(mentions(findings(), {"error metadata", words})) << line;
  }
}

TEST_F(IcpcRules, ASampleIsShownAsItsFilesSay) {
  pack_sum();
  pack({{"data/sample/1.out", "three\n"}, {"data/sample/1.in.statement", "one and two\n"}});
  EXPECT_TRUE(mentions(call({"show", "pack"}).out, {"one and two", "three"}));
  pack({{"data/secret/1.yaml", "hint: think of carries\n"}});
  write("main.c", c_sum("if (a == 20) a++;"));
  EXPECT_TRUE(mentions(call({"submit", "main.c", "-p", "pack"}).out, {"think of carries"}));
}

TEST_F(IcpcRules, WhatProblemtoolsLetsPassGetsAWarning) {
  pack_legacy("source: a\nsource: b\nvalidator_flags: float_tolerance 1e-9\n");
  pack({{"data/testdata.yaml", "grader_flags: no_errors\n"},
        {"data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n"},
        {"submissions/accepted/add.c", c_sum()},
        {"submissions/time_limit_exceeded/chatty.c", c_sum("for (;;) pad(stdout, 999);")},
        {"submissions/accepted/old.py", "a, b = raw_input().split()\nprint int(a) + int(b)\n"}});
  EXPECT_TRUE(has_verdict(judge(c_sum("if (a == 20) a++;")), "AC"));
  EXPECT_TRUE(mentions(call({"show", "pack"}).out, {"Named in TeX"}));
  const std::string found = findings();
  EXPECT_TRUE(mentions(
      found, {"given twice", "no_errors is an old name", "already set", "is written in Python 2"}));
  EXPECT_TRUE(omits(found, {"error "}));
}

TEST_F(IcpcRules, ASolutionThatIsTooSlowForCPythonGetsPyPy) {
  if (const auto reason = missing_language("pypy")) GTEST_SKIP() << *reason;
  pack_sum();
  pack({{"submissions/accepted/add.c", c_sum()}, {"submissions/accepted/add.py", R"(import sys
a, b = map(int, input().split())
while a == 20 and sys.implementation.name == "cpython": pass
print(a + b))"}});
  const std::string found = findings();
  EXPECT_TRUE(mentions(found, {"warning solutions", "was run with PyPy"}));
  EXPECT_TRUE(omits(found, {"error"}));
}

TEST_F(IcpcRules, AChecktestdataScriptValidatesTheInputs) {
  pack_sum();
  pack({{"input_validators/format.ctd", "INT(0, 10) SPACE INT(0, 99) NEWLINE EOF\n"},
        {"submissions/accepted/add.c", c_sum()}});
  const std::string found = findings();
  EXPECT_TRUE(mentions(found, {"error inputs pack/data/secret/1.in", "line 1"}));
  EXPECT_TRUE(omits(found, {"sample/1.in"}));
  pack({{"input_validators/format.ctd", "INT(0, 99)\nSPAEC\n"}});
  EXPECT_TRUE(mentions(findings(), {"error", "format.ctd:2"}));
}

TEST_F(IcpcRules, AFormatThatJudgeLacksIsRefusedByName) {
  pack({{"1.in", "1 2\n"}, {"1.out", "3\n"}, {"init.yml", "test_cases: []\n"}});
  write("main.c", c_sum());
  EXPECT_TRUE(is_refused(call({"submit", "main.c", "-p", "pack"}), {"init.yml", "DMOJ"}));
  pack({{"judge.yaml", "time_limit: 1\n"}});
  EXPECT_TRUE(has_verdict(judge(c_sum()), "AC"));
}

}  // namespace
}  // namespace judge::e2e
