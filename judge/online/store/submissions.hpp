#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/file_set.hpp"
#include "online/contest/account.hpp"
#include "online/contest/points.hpp"
#include "online/store/store.hpp"
#include "result/verdict.hpp"

namespace judge {

// What a list shows of a judgement's result.
struct Summary {
  Verdict verdict = Verdict::judge_error;
  Duration cpu_time{};  // the most of any test
  std::uint64_t memory_bytes = 0;
  std::optional<double> score;
  std::string subtasks;  // as stored; empty for none
};

std::string stored_subtasks(const SubtaskScores& scores);
SubtaskScores subtasks_in(const Summary& summary);

inline std::optional<Verdict> verdict_in(const std::optional<Summary>& summary) {
  return summary ? std::optional(summary->verdict) : std::nullopt;
}

struct Submission {
  Id id = 0;
  Id account = 0;
  std::string problem;
  std::string language;
  std::string entry_point;
  Instant time;
  // These are filled in on reading. The judgement is the newest that has ended.
  std::string account_name;
  bool is_from_team = true;
  bool is_ignored = false;
  Id judgement = 0;
  std::optional<Summary> summary;
};

// What is 0 or empty does not narrow it.
struct SubmissionFilter {
  Id id = 0;
  Id account = 0;
  std::string problem;
  std::string verdict;  // its code
};

Id add_submission(Database& database, const Submission& submission, const FileSet& files);

std::optional<Submission> submission_by_id(Database& database, Id id);
// Both take `count` at most. The cost does not depend on how far the page is from the end.
std::vector<Submission> submissions_before(Database& database, const SubmissionFilter& filter,
                                           Id before, std::int64_t count);
std::vector<Submission> submissions_after(Database& database, const SubmissionFilter& filter,
                                          Id after, std::int64_t count);
FileSet files_of(Database& database, Id submission);

inline constexpr std::int64_t kSubmissionsAtOnce = 500;
// Oldest first. No connection is held during a visit, so it may write.
void for_each_page(Store& store, const SubmissionFilter& filter,
                   const std::function<void(std::vector<Submission>)>& visit);

// Those made at `from` or later, and before `to`.
std::int64_t count_team_submissions(Database& database, Instant from, Instant to);
std::map<std::string, std::int64_t> submissions_by_problem(Database& database);

std::vector<std::string> languages_used(Database& database);
std::vector<std::string> problems_solved_by(Database& database, Id account);
// Changes whenever one of the account's submissions is made, judged, ignored or counted again.
std::int64_t submissions_stamp(Database& database, Id account);

// Reads five columns: the verdict, cpu_us, memory_bytes, score and subtasks.
std::optional<Summary> take_summary(Database::Rows& rows);

}  // namespace judge
