#include "online/contest/contest.hpp"

#include <gmock/gmock.h>

#include <string>

#include "base/error.hpp"
#include "tests/support/problem_files.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

std::string normalised(std::string_view time) {
  const std::optional<Instant> instant = parse_instant(time);
  return instant ? format_instant(*instant) : "refused";
}

TEST(ContestTime, InstantsAsPeopleWriteThem) {
  for (const char* text : {"2027-03-01 10:00 +09:00", "2027-03-01T01:00:00Z", "2027-3-1 10:00+09",
                           "2027-02-28T19:30:00.000-0530"}) {
    EXPECT_EQ(normalised(text), "2027-03-01T01:00:00.000+00:00") << text;
  }
  for (const char* text : {"", "2027-03-01", "2027-02-29 10:00Z", "01/03/2027 10:00",
                           "2027-03-01 24:00Z", "2027-03-01 10:00 PM", "2027-03-01 10:00 KST"}) {
    EXPECT_EQ(normalised(text), "refused") << text;
  }
}

TEST(ContestTime, Spans) {
  for (const char* text : {"2:30:00", "2:30", "2:30:00.000", "150m", "2h 30min", "2 Hours 30 m"})
    EXPECT_EQ(parse_span(text), Span(150min)) << text;
  for (const char* text : {"", "150", "2:60", "-1h", "2.5h", "2h 30"})
    EXPECT_EQ(parse_span(text), std::nullopt) << text;
  EXPECT_EQ(format_span(-Span(100h + 62s + 5ms)), "-100:01:02.005");
}

class ContestFile : public ::testing::Test {
 protected:
  ContestFile() {
    testing::write_package(folder.path(), {.id = "sum"});
    testing::write_package(folder.path(), {.id = "maze"});
  }

  Contest read(const std::string& text) const {
    return read_contest(folder.write("contest.yaml", text), Catalogue(folder.path()));
  }

  std::string error_for(const std::string& text) const {
    try {
      read(text);
    } catch (const UserError& error) {
      return error.what();
    }
    return "no error";
  }

  testing::TempDir folder;
  const std::string sound = "start: 2027-03-01 10:00Z\nlength: 5h\nregistration: open\n";
};

TEST_F(ContestFile, Defaults) {
  const Contest contest = read(sound);
  EXPECT_EQ(contest.penalty, 20min);
  EXPECT_EQ(contest.freeze_time(), std::nullopt);
  ASSERT_EQ(contest.problems.size(), 2U);
  EXPECT_EQ(contest.problems[1].label + contest.problems[1].id, "Bsum");
}

TEST_F(ContestFile, TheContestApisNamesAndFiles) {
  folder.write("problems.yaml", "- {id: sum, label: X, color: red}\n");
  folder.write("accounts.tsv", "");
  const Contest contest = read(
      "\xef\xbb\xbfid: cup\r\nformal_name: The Cup\r\nstart_time: 2027-03-01T10:00:00+00\r\n"
      "duration: 5:00:00\r\nscoreboard_freeze_duration: 1:00:00\r\npenalty_time: 10\r\n"
      "scoreboard_type: pass-fail\r\n");
  EXPECT_EQ(contest.name, "The Cup");
  EXPECT_EQ(contest.freeze_time(), parse_instant("2027-03-01 14:00Z"));
  EXPECT_EQ(contest.penalty, 10min);
  EXPECT_EQ(contest.problems.at(0).label, "X");
  EXPECT_EQ(contest.accounts_file.filename(), "accounts.tsv");
  EXPECT_FALSE(contest.is_open);
}

TEST_F(ContestFile, AProblemsOtherKeysAreWarnedOfAndAKoreanNameIsKept) {
  const fs::path file =
      folder.write("겨울 대회.yaml", sound + "freeze: none\nproblems: [{id: sum, time_limit: 5}]");
  const Contest contest = read_contest(file, Catalogue(folder.path()));
  EXPECT_EQ(contest.name, "겨울 대회");
  EXPECT_THAT(contest.warnings, ::testing::ElementsAre(::testing::Property(
                                    &Message::english, HasSubstr(":5: ignored: time_limit"))));
}

TEST_F(ContestFile, MistakesAreNamedWithTheirLine) {
  for (const auto& [line, cause] :
       {std::pair("freeze: 6h", "longer than the contest"),
        std::pair("freeze: 60", "not a length of time"),
        std::pair("freeze: 90:00", "hours or minutes"),
        std::pair("frozen: 1h", "did you mean freeze"),
        std::pair("freze: 1h", "did you mean freeze"),
        std::pair("duration: 1h", "the same setting"),
        std::pair("problems: [sum, sum]", "listed twice"), std::pair("problems: [summ]", "summ"),
        std::pair("id: my cup", "cannot be an id"), std::pair("version: 2", "version")}) {
    EXPECT_THAT(error_for(sound + line), AllOf(HasSubstr("contest.yaml:4"), HasSubstr(cause)));
  }
  EXPECT_THAT(error_for("start: 2027-03-01 10:00Z\nlength: 5h"), HasSubstr("nobody could"));
}

TEST(ApiId, IsKeptWhenItCanBeAndElseStaysDistinct) {
  EXPECT_EQ(as_api_id("a-1.b"), "a-1.b");
  EXPECT_THAT(as_api_id("미로"), ::testing::MatchesRegex("[0-9a-f]{8}"));
  EXPECT_NE(as_api_id("미로 1"), as_api_id("로봇 1"));
  EXPECT_EQ(as_api_id(std::string(99, 'a')).size(), 36U);
}

}  // namespace
}  // namespace judge
