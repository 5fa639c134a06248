#include "online/queue/dispatcher.hpp"

#include <gmock/gmock.h>

#include <future>

#include "base/error.hpp"
#include "online/store/accounts.hpp"
#include "online/store/events.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Kind = Report::Kind;

constexpr Instant kStart = std::chrono::sys_days(std::chrono::year(2030) / 3 / 1);
constexpr Id kOwls = 1, kBats = 2, kCats = 3;

class Queue : public ::testing::Test {
 protected:
  Queue() {
    Store::Transaction transaction = store.write();
    for (const char* name : {"owls", "bats", "cats"}) add_account(transaction, {0, name, name});
    transaction.commit();
  }
  void SetUp() override { restart(); }

  // Keeps nothing but the database.
  void restart() {
    standings.emplace(contest);
    for (const Account& team : all_accounts(store.read())) standings->add_team(team.id, team.name);
    const auto find_problem = [this](const std::string& id) {
      on_lookup();
      return problems.contains(id) ? std::optional(problems.at(id)) : std::nullopt;
    };
    dispatcher.emplace(
        store, find_problem, *standings,
        Clocks{[this] { return steady_now(); }, [this] { return kStart + elapsed; }});
  }

  Clock::time_point steady_now() const { return Clock::time_point(1h) + elapsed; }

  Id submit(Id team = kOwls, const std::string& problem = "sum") {
    return dispatcher->submit(
        {.account = team, .problem = problem, .language = "c", .time = kStart + elapsed},
        {{"main.c", Blob("int main;")}});
  }

  std::optional<Job> take(const Dispatcher::Capacity& capacity = {}) {
    return dispatcher->take(capacity, {});
  }
  // The names of all the jobs that can be taken now, in order.
  std::vector<std::string> take_all(const Dispatcher::Capacity& capacity = {}) {
    std::vector<std::string> names;
    while (const std::optional<Job> job = take(capacity)) names.push_back(job->name());
    return names;
  }
  Assignment start_next() { return dispatcher->start(take().value()).value(); }

  void report(const Assignment& its, Kind kind, const Result& result = {}) {
    dispatcher->accept({kind, its.job, its.ticket, result});
  }
  void finish(const Assignment& its, Verdict verdict) {
    report(its, Kind::result, {.verdict = verdict});
  }
  void fail(const Assignment& its) {
    report(its, Kind::failure, judge_error_result(Message::verbatim("disk full")));
  }

  // Time passes, and a worker then finds the broker empty.
  std::size_t lost_after(Span silence) {
    elapsed += silence;
    dispatcher->note_drained(steady_now());
    return dispatcher->requeue_lost_jobs();
  }

  JudgementRecord record(Id judgement) { return judgement_by_id(store.read(), judgement).value(); }
  std::optional<Verdict> verdict(Id submission) {
    return verdict_in(submission_by_id(store.read(), submission).value().summary);
  }
  std::string reason(Id judgement) {
    return Json::parse(outcome_text(store.read(), judgement))["reason"].text();
  }
  Standings::Cell cell(Id team) {
    return standings->row_of(Standings::View::live, team).value().cells.at(0);
  }

  testing::TempDir folder;
  Store store{folder.path() / kDatabaseName};
  Contest contest{.start = kStart, .length = 5h, .problems = {{"sum", "A"}, {"maze", "B"}}};
  std::map<std::string, ProblemVersion> problems = {{"sum", {"first", 2s}}, {"maze", {"m", 1s}}};
  std::function<void()> on_lookup = [] {};
  Span elapsed{};
  std::optional<Standings> standings;
  std::optional<Dispatcher> dispatcher;
};

TEST_F(Queue, ASubmissionWaitsIsLeasedStartsAndEnds) {
  EXPECT_FALSE(take());
  const Id id = submit();
  EXPECT_EQ(dispatcher->metrics().waiting, 1U);
  EXPECT_EQ(cell(kOwls).pending, 1);

  const Job job = take().value();
  EXPECT_FALSE(take());
  EXPECT_EQ(dispatcher->metrics().waiting, 0U);
  EXPECT_EQ(dispatcher->metrics().out, 1U);
  EXPECT_FALSE(record(1).started);
  EXPECT_FALSE(dispatcher->progress_of(1));

  elapsed += 3s;
  const Assignment assignment = dispatcher->start(job).value();
  EXPECT_EQ(assignment.problem_hash, "first");
  EXPECT_EQ(assignment.time_limit, 2s);
  EXPECT_EQ(assignment.files.at("main.c").text(), "int main;");
  EXPECT_TRUE(dispatcher->progress_of(1));

  elapsed += 4s;
  finish(assignment, Verdict::accepted);
  EXPECT_EQ(verdict(id), Verdict::accepted);
  EXPECT_EQ(record(1).started, kStart + 3s);
  EXPECT_EQ(record(1).ended, kStart + 7s);
  EXPECT_EQ(cell(kOwls).minute, 0);
  EXPECT_EQ(dispatcher->metrics().out, 0U);
  EXPECT_FALSE(dispatcher->progress_of(1));
  EXPECT_FALSE(dispatcher->start(job));
}

TEST_F(Queue, AccountsAreServedRoundRobin) {
  for (const Id team : {kOwls, kOwls, kOwls, kBats, kCats, kBats}) submit(team);
  EXPECT_THAT(take_all(), ElementsAre("1-1", "4-1", "5-1", "2-1", "6-1", "3-1"));
}

TEST_F(Queue, NoMoreAreLeasedThanThereIsCapacityFor) {
  for (int i = 0; i < 4; ++i) submit();
  const Assignment first = start_next();
  EXPECT_THAT(take_all({2, 1}), ElementsAre("2-1"));
  finish(first, Verdict::wrong_answer);
  EXPECT_THAT(take_all({2, 1}), ElementsAre("3-1"));
}

TEST_F(Queue, AJobThatWasNotSentIsPutBackUnlessItHasStarted) {
  submit();
  dispatcher->put_back(take().value());
  const Assignment assignment = start_next();
  EXPECT_EQ(assignment.job.name(), "1-1");
  dispatcher->put_back(assignment.job);
  EXPECT_FALSE(take());
}

TEST_F(Queue, AJobThatIsPassedOnGetsOneNewAttempt) {
  submit();
  const Job job = take().value();
  dispatcher->pass_on(job);
  dispatcher->pass_on(job);
  EXPECT_FALSE(dispatcher->start(job));
  EXPECT_THAT(take_all(), ElementsAre("1-2"));
  EXPECT_EQ(record(1).failures, 0);
}

TEST_F(Queue, OnlyTheCurrentAttemptsProgressCounts) {
  submit();
  const Assignment old = start_next();
  report(old, Kind::progress, {.test_count = 7});
  EXPECT_EQ(dispatcher->progress_of(1).value().test_count, 7U);
  ASSERT_EQ(lost_after(1min), 1U);
  report(old, Kind::progress, {.test_count = 7});
  EXPECT_FALSE(dispatcher->progress_of(1));
  EXPECT_THAT(take_all(), ElementsAre("1-2"));
}

TEST_F(Queue, ALeaseExpiresAfterThreeAckWaitsOfSilence) {
  submit();
  const Assignment assignment = start_next();
  EXPECT_EQ(lost_after(15s), 0U);
  report(assignment, Kind::progress);
  EXPECT_EQ(lost_after(15s), 0U);
  EXPECT_EQ(lost_after(1ms), 1U);
  EXPECT_EQ(lost_after(1min), 0U);
  EXPECT_EQ(dispatcher->metrics().lost_jobs, 1U);
  EXPECT_THAT(take_all(), ElementsAre("1-2"));
}

TEST_F(Queue, AJobThatWaitsAtTheBrokerIsLostOnlyOnceALaterOneStarts) {
  submit();
  take();
  elapsed += 1h;
  EXPECT_EQ(dispatcher->requeue_lost_jobs(), 0U);
  submit();
  start_next();
  EXPECT_EQ(dispatcher->requeue_lost_jobs(), 1U);
  EXPECT_THAT(take_all(), ElementsAre("1-2"));
}

TEST_F(Queue, AReleaseCostsNothingHoweverOften) {
  const Id id = submit();
  for (int i = 0; i <= Dispatcher::kMaxUnanswered; ++i) report(start_next(), Kind::release);
  EXPECT_EQ(record(1).failures, 0);
  EXPECT_EQ(record(1).unanswered, 0);
  finish(start_next(), Verdict::accepted);
  EXPECT_EQ(verdict(id), Verdict::accepted);
}

TEST_F(Queue, APostponedJobStandsAsideAndNeverBecomesAJudgeError) {
  const Id id = submit();
  const Id later = submit(kOwls, "maze");
  const Result full = judge_error_result(Message::verbatim("disk full"));
  report(start_next(), Kind::release, full);
  finish(start_next(), Verdict::accepted);
  EXPECT_EQ(verdict(later), Verdict::accepted);
  for (int round = 0; round < 2 * Dispatcher::kMaxUnanswered; ++round) {
    EXPECT_FALSE(take());
    EXPECT_EQ(dispatcher->metrics().waiting, 1U);
    elapsed += 10s;
    report(start_next(), Kind::release, full);
  }
  EXPECT_THAT(dispatcher->obstacles(), ElementsAre(full.reason));
  elapsed += 10s;
  finish(start_next(), Verdict::accepted);
  EXPECT_EQ(verdict(id), Verdict::accepted);
  EXPECT_EQ(dispatcher->metrics().postponed, 0U);
}

TEST_F(Queue, AStartedJobKeepsItsVersionOfTheProblemInUse) {
  submit();
  const Assignment assignment = start_next();
  problems["sum"].hash = "second";
  EXPECT_THAT(dispatcher->problems_in_use(), ElementsAre("first"));
  finish(assignment, Verdict::accepted);
  EXPECT_THAT(dispatcher->problems_in_use(), IsEmpty());
}

TEST_F(Queue, ALargeRejudgeLetsSubmissionsInMeanwhile) {
  constexpr std::size_t kCount = 1200;
  {
    Store::Transaction transaction = store.write();
    for (std::size_t i = 0; i < kCount; ++i) {
      const Id id = add_submission(transaction, {.account = kOwls, .problem = "sum"}, {});
      save_result(transaction, add_judgement(transaction, id, 0), {}, "{}", kStart);
    }
    transaction.commit();
  }
  std::future<std::size_t> queued_by_then;
  on_lookup = [&, lookups = std::size_t{0}]() mutable {
    if (++lookups != kCount) return;
    queued_by_then = std::async(std::launch::async, [&] {
      submit(kBats);
      return dispatcher->metrics().waiting_rejudges;
    });
    EXPECT_EQ(queued_by_then.wait_for(60s), std::future_status::ready);
  };
  dispatcher->rejudge({}, "");
  EXPECT_THAT(queued_by_then.get(), ::testing::AllOf(::testing::Gt(0U), ::testing::Lt(kCount)));
  EXPECT_EQ(dispatcher->metrics().waiting_rejudges, kCount);
  EXPECT_EQ(dispatcher->metrics().waiting, 1U);
}

TEST_F(Queue, TheThirdFailureIsAJudgeErrorWithoutPenalty) {
  const Id id = submit();
  for (int i = 0; i < 3; ++i) {
    EXPECT_FALSE(verdict(id));
    const Assignment assignment = start_next();
    fail(assignment);
    fail(assignment);  // a report that arrives twice counts once
  }
  EXPECT_EQ(verdict(id), Verdict::judge_error);
  EXPECT_EQ(reason(1), "disk full");
  EXPECT_EQ(cell(kOwls).penalised, 0);
  EXPECT_EQ(dispatcher->metrics().failures, 3U);
  EXPECT_EQ(dispatcher->metrics().judge_errors, 1U);
  EXPECT_FALSE(take());
}

TEST_F(Queue, AJobThatKeepsKillingItsWorkerEndsAsAJudgeError) {
  const Id id = submit();
  const Job job = take().value();
  for (int i = 0; i < Dispatcher::kMaxUnanswered; ++i) EXPECT_TRUE(dispatcher->start(job));
  EXPECT_FALSE(dispatcher->start(job));
  EXPECT_EQ(verdict(id), Verdict::judge_error);
  EXPECT_THAT(reason(1), HasSubstr("started 10 times"));
}

TEST_F(Queue, AProblemThatIsNoLongerServedGivesAJudgeError) {
  submit();
  problems.erase("sum");
  EXPECT_FALSE(dispatcher->start(take().value()));
  EXPECT_EQ(reason(1), "problem sum is no longer served");
  EXPECT_EQ(dispatcher->rejudge({}, ""), 0);
}

TEST_F(Queue, TheFirstResultWinsWhicheverAttemptItIsFrom) {
  const Id id = submit();
  const Assignment slow = start_next();
  lost_after(1min);
  const Assignment second = start_next();
  finish(slow, Verdict::wrong_answer);
  const Id events = last_event(store.read());
  finish(second, Verdict::accepted);
  fail(second);
  EXPECT_EQ(verdict(id), Verdict::wrong_answer);
  EXPECT_EQ(last_event(store.read()), events);
  EXPECT_EQ(dispatcher->metrics().results, 1U);
  EXPECT_EQ(dispatcher->metrics().repeated_results, 1U);
}

TEST_F(Queue, ALateResultWithdrawsTheRetry) {
  submit();
  const Assignment slow = start_next();
  lost_after(1min);
  finish(slow, Verdict::accepted);
  EXPECT_FALSE(take());
}

TEST_F(Queue, AReportWithAnotherSubmissionsTicketIsIgnored) {
  const Id id = submit();
  Assignment from_before_a_restore = start_next();
  --from_before_a_restore.ticket;
  finish(from_before_a_restore, Verdict::accepted);
  fail(from_before_a_restore);
  EXPECT_FALSE(verdict(id));
  EXPECT_EQ(record(1).failures, 0);
}

TEST_F(Queue, AVerdictStandsUntilItsRejudgeEnds) {
  const Id id = submit();
  submit(kOwls, "maze");
  finish(start_next(), Verdict::accepted);
  finish(start_next(), Verdict::accepted);
  problems["sum"].hash = "second";
  const Id rejudging = dispatcher->rejudge({.problem = "sum"}, "A");
  const Assignment again = start_next();
  EXPECT_FALSE(take());
  EXPECT_EQ(again.problem_hash, "second");
  EXPECT_EQ(verdict(id), Verdict::accepted);

  finish(again, Verdict::wrong_answer);
  EXPECT_EQ(verdict(id), Verdict::wrong_answer);
  EXPECT_FALSE(cell(kOwls).minute);
  EXPECT_EQ(changes_by(store.read(), rejudging).size(), 1U);
}

TEST_F(Queue, RejudgesComeAfterLiveWorkAndHaveLessCapacity) {
  submit();
  finish(start_next(), Verdict::accepted);
  dispatcher->rejudge({}, "");
  submit(kBats);
  EXPECT_THAT(take_all({2, 1}), ElementsAre("3-1"));
  EXPECT_THAT(take_all({4, 2}), ElementsAre("2-1"));
}

TEST_F(Queue, ARejudgeSkipsWhatHasNotStartedAndOutranksWhatHas) {
  const Id id = submit();
  EXPECT_EQ(dispatcher->rejudge({}, ""), 0);
  EXPECT_THAT(rejudgings_up_to(store.read(), INT64_MAX, 1), IsEmpty());
  const Assignment older = start_next();
  EXPECT_NE(dispatcher->rejudge({}, ""), 0);
  finish(start_next(), Verdict::accepted);
  finish(older, Verdict::wrong_answer);
  EXPECT_EQ(verdict(id), Verdict::accepted);
  EXPECT_TRUE(cell(kOwls).minute);
}

TEST_F(Queue, ARestartRebuildsTheQueueAndTheStandings) {
  submit(kOwls);
  finish(start_next(), Verdict::accepted);
  submit(kBats);
  fail(start_next());
  fail(start_next());
  start_next();
  dispatcher->rejudge({.account = kOwls}, "");
  submit(kCats);

  restart();
  EXPECT_TRUE(cell(kOwls).minute);
  EXPECT_EQ(cell(kBats).pending, 1);
  const Assignment third_try = start_next();
  EXPECT_EQ(third_try.job.name(), "2-3");
  EXPECT_THAT(take_all(), ElementsAre("4-1", "3-1"));
  fail(third_try);
  EXPECT_EQ(verdict(2), Verdict::judge_error);
}

TEST_F(Queue, WorkFromBeforeARestartIsNotHandedOutTwice) {
  for (int i = 0; i < 3; ++i) submit();
  const Assignment running = start_next();
  const Assignment finished = start_next();
  const Job at_the_broker = take().value();

  restart();
  report(running, Kind::progress);
  finish(finished, Verdict::accepted);
  EXPECT_TRUE(dispatcher->start(at_the_broker));
  EXPECT_FALSE(take());
  EXPECT_EQ(verdict(2), Verdict::accepted);
}

TEST_F(Queue, WhenTheStoreFailsNothingChanges) {
  const auto run = [&](const std::string& sql) {
    Database(folder.path() / kDatabaseName, Database::Mode::write).run_script(sql);
  };
  const Id id = submit();
  const Assignment assignment = start_next();
  run("CREATE TRIGGER full BEFORE INSERT ON outcomes BEGIN SELECT RAISE(FAIL, 'full'); END");
  EXPECT_THROW(finish(assignment, Verdict::accepted), SystemError);
  EXPECT_FALSE(record(1).summary);
  EXPECT_EQ(cell(kOwls).pending, 1);
  EXPECT_EQ(dispatcher->metrics().out, 1U);

  run("DROP TRIGGER full");
  finish(assignment, Verdict::accepted);
  EXPECT_EQ(verdict(id), Verdict::accepted);
}

}  // namespace
}  // namespace judge
