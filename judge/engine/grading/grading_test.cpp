#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <thread>

#include "base/text.hpp"
#include "engine/grading/grader.hpp"
#include "engine/grading/wording.hpp"
#include "tests/support/problem_files.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;

TEST(VerdictRules, FollowFromHowTheRunEnded) {
  const struct {
    Usage usage;
    const char *code, *reason;
  } cases[] = {
      {{}, "AC", ""},
      {{.exit_code = 11}, "RTE", "exited with code 11"},
      {{.ending = Ending::signalled, .signal = SIGSEGV}, "RTE", "segmentation fault"},
      {{.ending = Ending::signalled, .signal = SIGKILL}, "RTE", "killed by SIGKILL"},
      {{.ending = Ending::signalled, .signal = 40}, "RTE", "killed by signal 40"},
      {{.ending = Ending::cpu_limit, .cpu_time = 2100ms},
       "TLE",
       "computed for 2.1 s of CPU time; the limit is 2 s"},
      {{.ending = Ending::cpu_limit, .signal = SIGKILL, .cpu_time = 2200ms},
       "TLE",
       "still computing after 2.2 s of CPU time; the limit is 2 s"},
      {{.ending = Ending::wall_limit, .signal = SIGKILL, .cpu_time = 30ms, .wall_time = 5s},
       "TLE",
       "still waiting after 5 s, with 30 ms of CPU time used; the limit is 2 s"},
      {{.ending = Ending::memory_limit, .memory_bytes = 130 * kMiB},
       "MLE",
       "used 130 MiB of memory; the limit is 128 MiB"},
      {{.ending = Ending::memory_limit, .signal = SIGABRT, .memory_bytes = 20 * kMiB},
       "MLE",
       "asked for too much memory at once; the limit is 128 MiB"},
      {{.ending = Ending::output_limit},
       "OLE",
       "wrote more than 8 MiB to standard output and standard error"},
      {{.ending = Ending::cancelled}, "JE", "the run was cancelled"},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(code_of(verdict_of(c.usage)), c.code) << c.reason;
    EXPECT_EQ(describe_ending(c.usage, Limits()).english(), c.reason);
  }
}

TEST(VerdictRules, LoadMayExplainAWaitOrALongRunOnASharedCore) {
  EXPECT_TRUE(may_be_due_to_load({.ending = Ending::wall_limit}));
  EXPECT_TRUE(
      may_be_due_to_load({.ending = Ending::cpu_limit, .cpu_time = 100ms, .core_wait = 30ms}));
  EXPECT_TRUE(may_be_due_to_load({.cpu_time = 1s, .core_wait = 300ms}));
  EXPECT_FALSE(
      may_be_due_to_load({.ending = Ending::cpu_limit, .cpu_time = 1s, .core_wait = 100ms}));
  EXPECT_FALSE(may_be_due_to_load({.cpu_time = 20ms, .core_wait = 1s}));
}

TEST(VerdictRules, ATimeWithinATenthOfTheLimitIsNear) {
  const auto near = [](Duration time) { return is_near_time_limit({.cpu_time = time}, Limits()); };
  EXPECT_FALSE(near(1799ms));
  EXPECT_TRUE(near(1800ms));
  EXPECT_TRUE(near(2199ms));
  EXPECT_FALSE(near(2200ms));
}

// The program sleeps, then computes, for the milliseconds that it reads, and prints "done".
class GraderTest : public ::testing::Test {
 protected:
  Program build() {
    const Source source = make_source("main.c", R"(
#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(void) {
  int sleep_ms, spin_ms;
  if (scanf("%d %d", &sleep_ms, &spin_ms) != 2) return 1;
  usleep(sleep_ms * 1000);
  while (clock() < spin_ms * (CLOCKS_PER_SEC / 1000)) {}
  puts("done");
})",
                                      engine.languages().by_id("c"));
    return engine.compiler().build(source).program.value_or(Program());
  }

  static TestCase test(const char* input, const char* answer = "done") {
    return {.name = input, .input = Blob(input), .answer = Blob(answer)};
  }

  static std::vector<std::string_view> codes(const Grade& grade) {
    std::vector<std::string_view> all;
    all.reserve(grade.tests.size());
    for (const TestResult& result : grade.tests) all.push_back(code_of(result.verdict));
    return all;
  }

  Engine engine{{.jobs = 3, .use_cache = false}};
};

TEST_F(GraderTest, KeepsTheFirstFailureInOrderAndCancelsWhatFollows) {
  // The last test would outlast the test runner's own timeout.
  const std::vector<TestCase> tests = {test("100 0", "other"), test("crash"), test("1000000 0")};
  const Grade grade = Grader(engine, build()).grade(tests, {.limits = {.cpu_time = 1h}});
  EXPECT_THAT(codes(grade), ElementsAre("WA"));
  EXPECT_EQ(grade.first_failure.value_or(Failure()).output.text(), "done\n");
}

TEST_F(GraderTest, StopsWhereTheCallerSays) {
  const std::vector<TestCase> tests = {test("crash"), test("0 0"), test("crash"), test("0 0")};
  int failures = 0;
  const auto second_failure = [&](const TestResult& result) {
    return result.verdict != Verdict::accepted && ++failures == 2;
  };
  Grader grader(engine, build());
  EXPECT_THAT(codes(grader.grade(tests, {.stop_after = second_failure})),
              ElementsAre("RTE", "AC", "RTE"));
  EXPECT_EQ(grader.grade(tests, {.stop_after = nullptr}).passed(), 2U);
}

TEST_F(GraderTest, ATimeNearTheLimitWaitsToBeMeasuredAlone) {
  Grader grader(engine, build());
  const std::vector<TestCase> tests = {test("0 190")};
  std::atomic<bool> neighbour_left = false;
  auto neighbour = engine.run_gate().enter();
  std::jthread grading([&] {
    grader.grade(tests, {.limits = {.cpu_time = 200ms}});
    EXPECT_TRUE(neighbour_left);
  });
  std::this_thread::sleep_for(600ms);
  neighbour_left = true;
  neighbour.unlock();
}

TEST_F(GraderTest, AProgramThatCannotBeStartedIsAJudgeError) {
  Program program = build();
  program.files.clear();
  const std::vector<TestCase> tests = {test("0 0")};
  EXPECT_THAT(codes(Grader(engine, program).grade(tests, {})), ElementsAre("JE"));
}

}  // namespace
}  // namespace judge
