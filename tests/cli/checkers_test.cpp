#include <string>

#include "tests/cli/package_test.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

using Checkers = PackageTest;

constexpr const char* kAcceptsNearSums = R"(
  if (scanf("%d", &got) != 1) return 43;
  if (abs(got - a - b) <= (argc > 4 ? atoi(argv[4]) : 1)) return 42;
  fprintf(feedback("judgemessage.txt"), "off by %d\n\033[2J", got - a - b);
  return 43;)";

TEST_F(Checkers, DecideInPlaceOfTheAnswer) {
  pack_sum();
  pack({{"output_validator/check.c", c_validator(kAcceptsNearSums)}});
  EXPECT_TRUE(has_verdict(judge(c_sum("a++;")), "AC"));
  EXPECT_TRUE(has_verdict(judge(c_sum("a += 2;")), "WA", {"off by 2", "\\x1b"}));
  EXPECT_TRUE(has_verdict(judge(c_sum("return 1;")), "RTE"));
  pack({{"data/test_group.yaml", "output_validator_args: [\"2\"]\n"}});
  EXPECT_TRUE(has_verdict(judge(c_sum("a += 2;")), "AC"));
}

TEST_F(Checkers, OneThatCrashesHangsOrExitsOddlyIsJe) {
  pack_sum("", "validation_time: 0.2");
  pack({{"submissions/accepted/add.c", c_sum()}});
  for (const auto& [statements, words] :
       {std::pair("abort();", "aborted"), std::pair("for (;;) {}", "still computing"),
        std::pair("return 0;", "code 0"),
        std::pair(R"(feedback("nextpass.in"); return 42;)", "pass beyond")}) {
    pack({{"output_validator/check.c", c_validator(statements)}});
    EXPECT_TRUE(has_verdict(judge(c_sum()), "JE", {"output_validator", words}));
  }
  EXPECT_TRUE(mentions(findings(), {"error solutions", "gets JE"}));
  pack({{"output_validator/check.c", "int main("}});
  EXPECT_TRUE(is_refused(call({"submit", "main.c", "-p", "pack"}),
                         {"output_validator", "does not compile"}));
}

TEST_F(Checkers, RunInTheSandbox) {
  pack_sum();
  const std::string diary = write("diary", "private");
  pack({{"output_validator/check.c",
         c_validator("return fopen(\"" + diary + "\", \"r\") ? 43 : 42;")}});
  EXPECT_TRUE(has_verdict(judge(c_sum()), "AC"));
}

TEST_F(Checkers, MayHaveBuildAndRunScriptsOnEveryLevel) {
  pack_sum();
  pack({{"output_validator/check.c", c_validator(kAcceptsNearSums)},
        {"output_validator/build", "#!/bin/sh\r\ncc check.c -o check\r\n"},
        {"output_validator/run", "#!/bin/sh\ncd \"$(dirname \"$0\")\" && cat | ./check \"$@\"\n"}});
  for (const bool in_docker : {false, true}) {
    as_in_docker = in_docker;
    EXPECT_TRUE(has_verdict(judge(c_sum("a++;"), {"--no-cache"}), "AC"));
  }
  EXPECT_TRUE(has_verdict(judge(c_sum("a += 5;")), "WA", {"off by 5"}));
}

TEST_F(Checkers, AllOfALegacyPackagesMustAccept) {
  pack_sum();
  pack({{"problem.yaml", "validation: custom\nvalidator_flags: 3\n"},
        {".timelimit", "1\r\n"},
        {"output_validators/near.c", c_validator(kAcceptsNearSums)},
        {"output_validators/small/main.c",
         c_validator(R"(return scanf("%d", &got) && got < 44 ? 42 : 43;)")}});
  EXPECT_TRUE(has_verdict(judge(c_sum("a++;")), "AC"));
  EXPECT_TRUE(has_verdict(judge(c_sum("a += 3;")), "WA"));
  EXPECT_TRUE(has_verdict(judge(c_sum("a -= 4;")), "WA", {"off by -4"}));
}

TEST_F(Checkers, AnEditedOneIsNotAnsweredFromTheCache) {
  pack_sum();
  pack({{"output_validator/check.c", c_validator(kAcceptsNearSums)},
        {"submissions/accepted/near.c", c_sum("a++;")},
        {"submissions/wrong_answer/far.c", c_sum("a += 7;")},
        {"submissions/submissions.yaml", "wrong_answer/far.c: {message: off by 7}\n"}});
  for (const auto& [folder, output] :
       {std::pair("valid_output", "4"), std::pair("invalid_output", "9")}) {
    const std::string name = std::string("data/") + folder + "/1.";
    pack({{name + "in", "1 2\n"}, {name + "ans", "3\n"}, {name + "out", output}});
  }
  EXPECT_EQ(findings(), "");
  pack({{"output_validator/check.c",
         c_validator(R"(return scanf("%d", &got) && got > 8 ? 42 : 43;)")}});
  EXPECT_TRUE(mentions(findings(), {"near.c: gets WA", "should get the message",
                                    "valid_output/1.out: should be accepted",
                                    "invalid_output/1.out: should be rejected"}));
}

TEST_F(Checkers, PassesShareOnlyTheFeedbackFolder) {
  pack_sum("type: multi-pass", "validation_passes: 3");
  pack({{"output_validator/check.c", c_validator(R"(
  if (scanf("%d", &got) != 1 || got != a + b) return fprintf(feedback("teammessage.txt"), "on %d", b), 43;
  FILE *count = feedback("count");
  fputc('x', count);
  if (ftell(count) < 3) fprintf(feedback("nextpass.in"), "%d %ld\n", got, 100 + ftell(count));
  return 42;)")}});
  EXPECT_TRUE(has_verdict(judge(c_sum(R"(if (!fopen("note", "wx")) return 1;)")), "AC"));
  EXPECT_TRUE(has_verdict(judge(c_sum("if (b == 102) a++;")), "WA", {"on 102"}));
  EXPECT_TRUE(has_verdict(judge(c_sum("if (b == 101) abort();")), "RTE"));
}

}  // namespace
}  // namespace judge::e2e
