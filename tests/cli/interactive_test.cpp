#include <filesystem>
#include <string>
#include <utility>

#include "tests/cli/package_test.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

// The interactor sends the two numbers, and reads their sum.
class Interactive : public PackageTest {
 protected:
  void with_interactor(const std::string& statements,
                       const std::string& limits = "validation_time: 2") const {
    pack_sum("type: interactive", limits);
    std::filesystem::remove_all(home() / "pack/data/sample");
    pack({{"output_validator/talk.c", c_validator(statements)}});
  }
  static constexpr const char* kAsks =
      R"(printf("%d %d\n", a, b); return scanf("%d", &got) == 1 && got == a + b ? 42 : 43;)";
};

TEST_F(Interactive, TheFirstToFailDecides) {
  with_interactor(kAsks);
  const auto verdict_is = [&](const std::string& statements, const char* verdict) {
    return has_verdict(judge(c_sum(statements), {"--time-limit", "0.2"}), verdict);
  };
  EXPECT_TRUE(verdict_is("", "AC"));
  EXPECT_TRUE(verdict_is("a++;", "WA"));
  EXPECT_TRUE(verdict_is("return 0;", "WA"));
  EXPECT_TRUE(verdict_is("abort();", "RTE"));
  EXPECT_TRUE(verdict_is("spin(20);", "TLE"));
  EXPECT_TRUE(verdict_is(R"(puts("0"); fflush(stdout); getchar(); getchar(); abort();)", "WA"));
  EXPECT_TRUE(verdict_is(R"(puts("0"); fflush(stdout); spin(20);)", "WA"));
  EXPECT_TRUE(verdict_is(
      R"(printf("%d\n", a + b); fflush(stdout); getchar(); getchar(); return 3;)", "RTE"));
  // Each waits for the other.
  EXPECT_TRUE(verdict_is(R"(scanf("%d", &a);)", "TLE"));
  as_in_docker = true;
  EXPECT_TRUE(verdict_is("", "AC"));
}

TEST_F(Interactive, ASolutionThatNeverReadsHurtsNobody) {
  with_interactor(R"(for (int i = 0; i < 3000; i++) printf("%999d\n", i); return 42;)");
  EXPECT_TRUE(has_verdict(judge("int main(void) { return 0; }"), "AC"));
}

TEST_F(Interactive, AFailingInteractorIsNeverTheSolutionsFault) {
  for (const char* statements :
       {"abort();", "for (;;) {}", "sleep(100);", R"(for (;;) fputs("loop\n", stderr);)"}) {
    with_interactor(statements, "validation_time: 1, validation_output: 1");
    EXPECT_TRUE(has_verdict(judge(c_sum(), {"--time-limit", "0.1"}), "JE")) << statements;
  }
}

TEST_F(Interactive, ASlowInteractorCostsTheSolutionNothing) {
  with_interactor(std::string("while (clock() < 1300000) {}\n") + kAsks);
  EXPECT_TRUE(has_verdict(judge(c_sum(), {"--time-limit", "0.05"}), "AC"));
}

TEST_F(Interactive, ASolutionMayWriteAlmostAMebibyteBeforeItReads) {
  with_interactor(R"(
  for (int i = 0; i < 1000; i++) {
    if (scanf("%d", &got) != 1) return 43;
    printf("%999d\n", got);
  }
  return 42;)");
  EXPECT_TRUE(has_verdict(judge(R"(#include <stdio.h>
int main(void) {
  for (int i = 0; i < 1000; i++) printf("%999d\n", i);
  fflush(stdout);
  for (int i = 0, got; i < 1000; i++) if (scanf("%d", &got) != 1 || got != i) return 1;
})"),
                          "AC"));
}

// Answers each query after `work`, until it reads a negative number.
std::string answering(const std::string& work) {
  return R"(
  while (scanf("%d", &got) == 1) {
    if (got < 0) return 42;
    )" + work +
         R"(
    puts("0");
  }
  return 43;)";
}

// Asks `count` times, and does `work` before each.
std::string asking(long count, const std::string& work = "") {
  return R"(#include <stdio.h>
#include <unistd.h>
int main(void) {
  setbuf(stdout, 0);
  for (long i = 0; i < )" +
         std::to_string(count) + R"(; i++) {
    )" + work +
         R"(
    puts("1");
    if (getchar() != '0' || getchar() != '\n') return 1;
  }
  puts("-1");
})";
}

TEST_F(Interactive, ExhaustingTheInteractorIsTheSolutionsFault) {
  const std::string flood = "#include <stdio.h>\nint main(void) { for (;;) puts(\"1\"); }";
  const std::pair<const char*, const char*> cases[] = {
      {"usleep(20000);", "still waiting"},
      {"for (long end = clock() + 20000; clock() < end;) {}", "CPU time"},
      {R"(usleep(20000); fprintf(stderr, "%50000d\n", got);)", "wrote more than 1 MiB"},
      {"usleep(20000); static char *volatile kept; memset(kept = malloc(1 << 20), 1, 1 << 20);",
       "memory"}};
  for (const auto& [work, limit] : cases) {
    with_interactor(answering(work),
                    "validation_time: 1, validation_output: 1, validation_memory: 32");
    for (const std::string& solution : {flood, asking(1'000'000'000)}) {
      EXPECT_TRUE(has_verdict(judge(solution), "TLE", {"kept the interactor busy", limit})) << work;
    }
  }
}

TEST_F(Interactive, ALongDialogueIsNotRunAgainToBeShown) {
  const auto dialogue_after = [&](const std::string& pause) {
    with_interactor(pause + kAsks, "validation_time: 10");
    const Report report = judge(c_sum("a++;"));
    EXPECT_TRUE(has_verdict(report, "WA"));
    return report["failure"]["dialogue"];
  };
  EXPECT_FALSE(dialogue_after("").is_null());
  EXPECT_TRUE(dialogue_after("usleep(5100000);").is_null());
}

// The limit on waiting is 1.1 s.
class Dialogue : public Interactive, public ::testing::WithParamInterface<Setting> {
 protected:
  void SetUp() override { use(GetParam()); }

  Report judge_quickly(const std::string& source) const {
    return judge(source, {"--time-limit", "0.05"});
  }
};
JUDGE_TEST_ON_EACH_LEVEL(Dialogue);

TEST_P(Dialogue, AWaitIsChargedToThePartyThatSleeps) {
  with_interactor(answering("usleep(30000);"), "");
  EXPECT_TRUE(has_verdict(judge_quickly(asking(60)), "AC"));
  with_interactor(answering(""), "");
  EXPECT_TRUE(has_verdict(judge_quickly(asking(2000, "usleep(30000);")), "TLE", {"still waiting"}));
}

}  // namespace
}  // namespace judge::e2e
