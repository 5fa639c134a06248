#include "online/serve/continuity.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "online/contest/secrets.hpp"
#include "online/store/schedule.hpp"
#include "online/store/submissions.hpp"

namespace judge::server {
namespace {

// An edit of the times is newer than the admin's extension, and so takes its place.
void keep_extension(const Schedule& last, Contest& contest) {
  if (last.planned_start == contest.start && last.planned_end == contest.end()) {
    contest.extension->of_end = last.end_delay;
    contest.extension->of_freeze = last.freeze_delay;
  } else if (last.end_delay > Span()) {
    contest.warnings.push_back(
        msg("the contest's times have been edited, so the extension by {} no longer applies",
            format_clock(last.end_delay)));
  }
}

// Extending a contest moves its freeze later, which would publish what has been hidden so far.
void keep_freeze(Database& database, Contest& contest) {
  const std::optional<Instant> began = parse_instant(setting(database, "freeze_time"));
  const std::optional<Instant> wanted = contest.freeze_time();
  const Instant thawed = instant_of(parse_integer(setting(database, "thawed")).value_or(0));
  if (began && wanted && contest.start <= *began && *began < *wanted && thawed < *began &&
      count_team_submissions(database, *began, *wanted) > 0) {
    contest.freeze += *wanted - *began;
    contest.warnings.push_back(
        msg("the scoreboard has been frozen since {}, and stays so; to lift that, start "
            "once without freeze",
            format_instant(*began)));
  }
}

// What came after `last_end` was upsolving, and has never counted.
void warn_of_uncounted(Database& database, Contest& contest, const ProblemSet& problems,
                       Instant last_end) {
  for (const auto& [problem, count] : submissions_by_problem(database)) {
    if (problems.entry_of(problem) != nullptr) continue;
    contest.warnings.push_back(plural(count,
                                      "problem {1} is no longer served, so its {0} submission will "
                                      "not count; to replace a problem, keep its name",
                                      "problem {1} is no longer served, so its {0} submissions "
                                      "will not count; to replace a problem, keep its name",
                                      problem));
  }
  const std::int64_t outside = count_team_submissions(database, Instant::min(), contest.start) +
                               count_team_submissions(database, contest.end(), last_end);
  if (outside == 0) return;
  contest.warnings.push_back(
      plural(outside, "{} submission from before the start or after the end will not count",
             "{} submissions from before the start or after the end will not count"));
}

void warn_of_changed_problems(Database& database, Contest& contest, const ProblemSet& problems) {
  const auto served = problems.all();
  for (const ServedProblem& problem : *served) {
    const std::string key = "hash of " + problem.id;
    const std::string known = setting(database, key);
    if (!known.empty() && known != problem.hash &&
        !submissions_after(database, {.problem = problem.id}, 0, 1).empty()) {
      contest.warnings.push_back(
          msg("problem {} has changed since the last start; earlier verdicts stand unless "
              "it is rejudged",
              problem.id));
    }
    set_setting(database, key, problem.hash);
  }
}

}  // namespace

std::string bind_to_contest(Store& store, Contest& contest, const fs::path& folder) {
  Store::Transaction transaction = store.write();
  if (setting(transaction, "instance").empty()) {
    set_setting(transaction, "instance", random_token().substr(0, 16));
    set_setting(transaction, "contest", contest.is_practice ? "" : contest.id);
    set_setting(transaction, "created", format_instant(current_time()));
  }
  const std::string known = setting(transaction, "contest");
  if (known != (contest.is_practice ? "" : contest.id)) {
    throw UserError(display_path(folder),
                    known.empty() ? msg("holds the data of practice")
                                  : msg("holds the data of the contest {}", known),
                    known.empty()
                        ? msg("give --data another folder, or add --practice")
                        : msg("give --data another folder, or serve a contest with id: {}", known));
  }
  if (contest.is_practice)
    contest.start = parse_instant(setting(transaction, "created")).value_or(current_time());
  std::string instance = setting(transaction, "instance");
  transaction.commit();
  return instance;
}

void compare_with_last_start(Store& store, Contest& contest, const ProblemSet& problems) {
  Store::Transaction transaction = store.write();
  const std::optional<Schedule> last = saved_schedule(transaction);
  if (last) keep_extension(*last, contest);
  keep_freeze(transaction, contest);
  save_schedule(transaction, schedule_of(contest), contest.freeze_time());
  warn_of_uncounted(transaction, contest, problems,
                    last ? last->planned_end + last->end_delay : Instant::max());
  warn_of_changed_problems(transaction, contest, problems);
  transaction.commit();
}

}  // namespace judge::server
