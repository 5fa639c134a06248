#include "online/queue/outcome.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"

namespace judge {
namespace {

using ::testing::StartsWith;

// As release 0.1.0 wrote it, with an output that was one byte of no UTF-8.
constexpr std::string_view kReleased =
    R"({"version":1,"verdict":"WA","cpu_us":900,"memory_bytes":2048,"score":30.0,)"
    R"("max_score":100.0,"reason":"odd","compile_log":"log","hints":["h"],"notes":["n"],)"
    R"("tally":{"tests":3,"samples":1,"runs":[[0,"AC",800,1],[2,"WA",900,2]]},)"
    R"("failed_test":{"index":2,"name":"secret/b","input":{"text":"1\n","bytes":9000,"cut":true},)"
    R"("expected":{"text":"2\n","bytes":2,"cut":false},)"
    R"("output":{"text":"\ufffd","bytes":1,"cut":false},"errors":null},)"
    R"("problem_hash":"abc","isolation":"landlock")";

Result released_with(const std::string& more) {
  return read_outcome(Json::parse(std::string(kReleased) + more + "}"));
}

TEST(StoredOutcome, TheReleasesFieldsAreWrittenBackUnchanged) {
  const Result result = released_with("");
  EXPECT_THAT(outcome_json(result).dump(), StartsWith(std::string(kReleased) + R"(,"messages":)"));
  EXPECT_EQ(result.passed(), 1U);
  EXPECT_EQ(score_text(result), "30 / 100");
}

TEST(StoredOutcome, MessagesKeepTheirIds) {
  const Result result{.reason = msg("exited with code {}", 3),
                      .build = {.hints = {plural(2, "{} test", "{} tests")}},
                      .notes = {{Message::verbatim("segmentation fault")}}};
  const Json json = Json::parse(outcome_json(result).dump());
  EXPECT_EQ(json["reason"].text(), "exited with code 3");
  const Result read = read_outcome(json);
  EXPECT_EQ(read.reason, result.reason);
  EXPECT_EQ(read.build.hints, result.build.hints);
  EXPECT_EQ(read.notes.at(0).text, result.notes[0].text);
}

TEST(StoredOutcome, TheEnglishStandsWhenTheMessagesAreDamagedOrDiffer) {
  for (const char* messages :
       {"7", R"({"reason": {"id": "even"}})", R"({"reason": [], "hints": 1})"}) {
    const Result result = released_with(std::string(R"(,"messages":)") + messages);
    EXPECT_EQ(result.reason, Message::verbatim("odd")) << messages;
    EXPECT_EQ(result.build.hints.at(0).english(), "h") << messages;
  }
}

TEST(StoredOutcome, ANewerVersionOrAWrongCountIsRefused) {
  for (const auto& [from, to] :
       {std::pair("\"version\":1", "\"version\":2"), std::pair("\"samples\":1", "\"samples\":4"),
        std::pair("[2,\"WA\",900,2]", "[2]"), std::pair("\"AC\"", "\"OK\"")}) {
    EXPECT_THROW(read_outcome(Json::parse(replace_all(kReleased, from, to) + "}")), JsonError)
        << to;
  }
}

TEST(ServersRules, APartialScoreIsWrongAndOtherSitesDoNotMatter) {
  const Result result = for_server(
      {.verdict = Verdict::accepted,
       .notes = {{Message::verbatim("there"), Note::Kind::other_site}, {Message::verbatim("here")}},
       .scorecard = Scorecard{.has_scores = true, .is_best = false}});
  EXPECT_EQ(result.verdict, Verdict::wrong_answer);
  ASSERT_EQ(result.notes.size(), 1U);
  EXPECT_EQ(result.notes[0].text.english(), "here");
}

TEST(ServersRules, ALongTextIsCutAtALineEnd) {
  const std::string line = std::string(2999, 'x') + '\n';
  const Evidence evidence =
      for_server({.evidence = Evidence{.input = Excerpt{Blob(line + line)},
                                       .output = Excerpt{Blob(std::string(4096, 'y'))}}})
          .evidence.value();
  EXPECT_EQ(evidence.input->text.text(), line);
  EXPECT_EQ(evidence.input->cut_from_bytes, 6000U);
  EXPECT_TRUE(is_cut(*evidence.input));
  EXPECT_FALSE(is_cut(*evidence.output));
}

}  // namespace
}  // namespace judge
