#include "result/redact.hpp"

#include <gmock/gmock.h>

#include "result/result_json.hpp"
#include "result/result_text.hpp"

namespace judge {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// One sample and two secret tests, of which test `failed` fails. All that is secret says so.
Result failing_on(std::size_t failed, Verdict verdict = Verdict::wrong_answer) {
  const std::string mark = failed == 0 ? "public" : "SECRET";
  const Usage usage{.cpu_time = std::chrono::milliseconds(777), .memory_bytes = 1 << 20};
  Result result{.verdict = verdict,
                .reason = msg("expected {}", mark),
                .problem = std::make_shared<ProblemOutline>(
                    ProblemOutline{"p", {}, {"sample/1", "SECRET/1", "SECRET/2"}}),
                .test_count = 3,
                .sample_count = 1,
                .peak = usage};
  for (std::size_t i = 0; i <= failed; ++i) {
    result.tests.push_back({.name = result.problem->test_names[i],
                            .verdict = Verdict::accepted,
                            .usage = i == 0 ? Usage() : usage,
                            .index = i});
  }
  TestResult& last = result.tests.back();
  last.verdict = verdict;
  last.reason = result.reason;
  last.judge_message = "for the jury";
  result.evidence = {.index = failed,
                     .name = last.name,
                     .verdict = verdict,
                     .input = Excerpt{.text = Blob(mark), .file = "/jury/1.in"},
                     .errors = Excerpt{Blob(mark)}};
  result.diagnosis = {.text = msg("index {}", mark)};
  return result;
}

std::string all_that_is_shown(const Result& result) {
  return format_result(result, Style()) + result_json(result).dump();
}

TEST(Redact, TheJurySeesEverything) {
  EXPECT_EQ(all_that_is_shown(redact(failing_on(2), Audience::jury)),
            all_that_is_shown(failing_on(2)));
}

TEST(Redact, ALearnerSeesSecretTestsButNothingOfTheJurys) {
  const Result result = redact(failing_on(2), Audience::learner);
  EXPECT_THAT(all_that_is_shown(result), HasSubstr("expected SECRET"));
  EXPECT_THAT(all_that_is_shown(result), Not(HasSubstr("/jury")));
  EXPECT_EQ(result.tests.back().judge_message, "");
}

TEST(Redact, OnlyTheJurySeesWhyJudgingFailed) {
  const Result result = redact(failing_on(0, Verdict::judge_error), Audience::learner);
  EXPECT_EQ(result.verdict, Verdict::judge_error);
  EXPECT_TRUE(result.reason.empty() && result.tests.front().reason.empty() && !result.evidence);
}

TEST(Redact, AStudentSeesASecretTestsNumberAndVerdictAlone) {
  const Result result = redact(failing_on(2), Audience::student);
  EXPECT_THAT(all_that_is_shown(result), Not(HasSubstr("SECRET")));
  EXPECT_THAT(all_that_is_shown(result), Not(HasSubstr("777")));
  EXPECT_TRUE(result.problem->test_names.empty());
  ASSERT_EQ(result.tests.size(), 3);
  EXPECT_EQ(result.tests[2].verdict, Verdict::wrong_answer);
}

TEST(Redact, ATeamCannotTellWhichSecretTestFailed) {
  const Result result = redact(failing_on(2), Audience::team);
  EXPECT_EQ(result.verdict, Verdict::wrong_answer);
  EXPECT_EQ(result.test_count, 1);
  EXPECT_EQ(all_that_is_shown(result), all_that_is_shown(redact(failing_on(1), Audience::team)));
}

TEST(Redact, AFailingSampleIsShownToAll) {
  EXPECT_THAT(all_that_is_shown(redact(failing_on(0), Audience::team)),
              HasSubstr("expected public"));
}

}  // namespace
}  // namespace judge
