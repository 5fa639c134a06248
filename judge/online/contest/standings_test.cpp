#include "online/contest/standings.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <string>

namespace judge {
namespace {

using namespace std::chrono_literals;
using enum Verdict;
using ::testing::ElementsAre;
using View = Standings::View;

class Ranking : public ::testing::Test {
 protected:
  Ranking() {
    for (const char* name : {"owls", "Éagles", "Zebras", "ants"}) standings.add_team(++teams, name);
  }

  Standings::Attempt submit(Id team, const char* problem, Span time,
                            std::optional<Verdict> verdict) {
    Standings::Attempt attempt{++submissions, team, problem, contest.start + time, verdict};
    standings.record(attempt);
    return attempt;
  }

  // "rank name solved minutes"
  std::vector<std::string> lines(View view = View::live) const {
    std::vector<std::string> all;
    for (const Standings::Row& row : standings.rows(view, 0, 100)) {
      all.push_back(std::to_string(row.rank) + " " + row.name + " " + std::to_string(row.solved) +
                    " " + std::to_string(row.total_minutes));
    }
    return all;
  }

  const Contest contest{
      .start = Instant(1000h), .length = 5h, .freeze = 1h, .problems = {{"a"}, {"b"}}};
  Standings standings{contest};
  Id teams = 0, submissions = 0;
};

TEST_F(Ranking, OnlyRejectionsBeforeTheFirstAcceptCost) {
  for (const Verdict verdict : {wrong_answer, compile_error, judge_error})
    submit(1, "a", 1min, verdict);
  submit(1, "a", 10min + 59s, accepted);
  submit(1, "a", 11min, wrong_answer);
  submit(1, "b", 12min, wrong_answer);
  EXPECT_EQ(lines().front(), "1 owls 1 30");
}

TEST_F(Ranking, TiesGoByTheLastSolveThenShareARankInTheOrderOfNames) {
  for (const Id team : {3, 2}) {
    submit(team, "a", 10min, accepted);
    submit(team, "b", 50min, accepted);
  }
  submit(1, "a", 30min, accepted);
  submit(1, "b", 30min, accepted);
  submit(4, "a", 0min, accepted);
  EXPECT_THAT(lines(), ElementsAre("1 owls 2 60", "2 Éagles 2 60", "2 Zebras 2 60", "4 ants 1 0"));
}

TEST_F(Ranking, TheEdgesOfTheContestAndOfTheFreeze) {
  submit(1, "a", 4h - 1ms, accepted);
  submit(2, "a", 4h, accepted);
  submit(3, "a", 5h, accepted);
  submit(4, "a", -1ms, accepted);
  EXPECT_THAT(lines(), ElementsAre("1 owls 1 239", "2 Éagles 1 240", "3 ants 0 0", "3 Zebras 0 0"));
  EXPECT_THAT(standings.solvers(View::frozen), ElementsAre(1, 0));
  EXPECT_EQ(lines(View::frozen).at(2), "2 Éagles 0 0");
}

TEST_F(Ranking, DoesNotDependOnTheOrderOfVerdictsOrOnThoseReplaced) {
  std::mt19937 random(1);
  const auto any_verdict = [&] { return random() % 9 == 0 ? accepted : wrong_answer; };
  std::vector<Standings::Attempt> attempts(80);
  for (Standings::Attempt& attempt : attempts) {
    attempt = submit(static_cast<Id>(1 + random() % 4), random() % 2 == 0 ? "a" : "b",
                     std::chrono::minutes(random() % 300), any_verdict());
  }
  const auto wanted = std::pair(lines(), lines(View::frozen));
  for (Standings::Attempt rejudged : attempts) {
    rejudged.verdict = any_verdict();
    standings.record(rejudged);
  }
  ASSERT_NE(lines(), wanted.first);
  std::ranges::shuffle(attempts, random);
  for (const Standings::Attempt& attempt : attempts) standings.record(attempt);
  EXPECT_EQ(std::pair(lines(), lines(View::frozen)), wanted);
}

TEST(RankingByScore, AddsUpEachSubtasksBestAndLetsEqualsShareARank) {
  const Contest contest{.start = Instant(1000h),
                        .length = 5h,
                        .freeze = 1h,
                        .problems = {{"a"}, {"b"}},
                        .ranks_by_score = true};
  Standings standings(contest);
  for (const Id team : {1, 2}) standings.add_team(team, std::to_string(team));
  const auto score_of = [&](Id team, View view) {
    return standings.row_of(view, team).value_or(Standings::Row()).score;
  };
  standings.record({1, 1, "a", contest.start, wrong_answer, 30, {{"x", 30}, {"y", 0}}});
  standings.record({2, 1, "a", contest.start + 270min, wrong_answer, 70, {{"x", 0}, {"y", 70}}});
  standings.record({3, 2, "b", contest.start + 9min, accepted});
  EXPECT_EQ(score_of(1, View::live), 100);
  EXPECT_EQ(score_of(1, View::frozen), 30);
  EXPECT_EQ(standings.rows(View::live, 1, 1).at(0).rank, 1U);

  // Scores that do not add up count as wholes.
  standings.record({4, 2, "a", contest.start, wrong_answer, 40});
  standings.record({5, 2, "a", contest.start, wrong_answer, 25});
  EXPECT_EQ(score_of(2, View::live), 140);
  standings.record({4, 2, "a", contest.start, wrong_answer, 40, {}, true});
  EXPECT_EQ(score_of(2, View::live), 125);
  standings.remove_team(2);
  EXPECT_THAT(standings.solvers(View::live), ElementsAre(0, 0));
}

}  // namespace
}  // namespace judge
