#include "online/store/submissions.hpp"

#include "base/json.hpp"
#include "online/store/events.hpp"

namespace judge {
namespace {

// `range` compares s.id with ?5, and orders by it.
std::vector<Submission> select(Database& database, const SubmissionFilter& filter,
                               const char* range, Id edge, std::int64_t count) {
  std::string sql =
      "SELECT s.id, s.account, s.problem, s.language, s.entry_point, s.time, a.name, "
      "a.role = 'team', s.is_ignored, s.judgement, j.verdict, j.cpu_us, j.memory_bytes, j.score, "
      "j.subtasks "
      "FROM submissions s CROSS JOIN accounts a ON a.id = s.account "
      "LEFT JOIN judgements j ON j.id = s.judgement WHERE ";
  if (filter.id != 0) sql += "s.id = ?1 AND ";
  if (filter.account != 0) sql += "s.account = ?2 AND ";
  // A plus keeps SQLite from the wider index where the account's will do.
  const std::string column = filter.account != 0 ? "+s." : "s.";
  if (!filter.problem.empty()) sql += column + "problem = ?3 AND ";
  if (!filter.verdict.empty()) sql += column + "verdict = ?4 AND ";
  auto rows = database.query(sql + range + " LIMIT ?6", {filter.id, filter.account, filter.problem,
                                                         filter.verdict, edge, count});
  std::vector<Submission> submissions;
  while (rows.next()) {
    submissions.push_back({rows.integer(), rows.integer(), rows.text(), rows.text(), rows.text(),
                           instant_of(rows.integer()), rows.text(), rows.integer() != 0,
                           rows.integer() != 0, rows.integer(), take_summary(rows)});
  }
  return submissions;
}

}  // namespace

std::string stored_subtasks(const SubtaskScores& scores) {
  Json json = Json::object();
  for (const auto& [name, score] : scores) json.add(name, score);
  return scores.empty() ? "" : json.dump();
}

SubtaskScores subtasks_in(const Summary& summary) {
  SubtaskScores scores;
  if (summary.subtasks.empty()) return scores;
  const Json json = Json::parse(summary.subtasks);
  for (const std::string& name : json.keys()) scores[name] = json[name].number();
  return scores;
}

std::optional<Summary> take_summary(Database::Rows& rows) {
  const std::optional<Verdict> verdict = verdict_with_code(rows.text());
  const Summary summary{verdict.value_or(Verdict::judge_error), Duration(rows.integer()),
                        static_cast<std::uint64_t>(rows.integer()), rows.number(), rows.text()};
  return verdict ? std::optional(summary) : std::nullopt;
}

Id add_submission(Database& database, const Submission& submission, const FileSet& files) {
  const Id id = database.insert(
      "INSERT INTO submissions (account, problem, language, entry_point, time) VALUES (?, ?, ?, ?, "
      "?)",
      {submission.account, submission.problem, submission.language, submission.entry_point,
       stored(submission.time)});
  for (const auto& [name, content] : files) {
    database.execute("INSERT INTO files VALUES (?, ?, ?)", {id, name, SqlBlob{content.text()}});
  }
  add_event(database, "submissions", id);
  return id;
}

std::optional<Submission> submission_by_id(Database& database, Id id) {
  if (id <= 0) return std::nullopt;
  std::vector<Submission> found = submissions_after(database, {.id = id}, 0, 1);
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Submission> submissions_before(Database& database, const SubmissionFilter& filter,
                                           Id before, std::int64_t count) {
  return select(database, filter, "s.id < ?5 ORDER BY s.id DESC", before, count);
}

std::vector<Submission> submissions_after(Database& database, const SubmissionFilter& filter,
                                          Id after, std::int64_t count) {
  return select(database, filter, "s.id > ?5 ORDER BY s.id", after, count);
}

void for_each_page(Store& store, const SubmissionFilter& filter,
                   const std::function<void(std::vector<Submission>)>& visit) {
  for (Id after = 0;;) {
    std::vector<Submission> page =
        submissions_after(store.read(), filter, after, kSubmissionsAtOnce);
    if (page.empty()) return;
    after = page.back().id;
    visit(std::move(page));
  }
}

std::int64_t count_team_submissions(Database& database, Instant from, Instant to) {
  return database.integer(
      "SELECT count(*) FROM submissions s CROSS JOIN accounts a ON a.id = s.account "
      "WHERE s.time >= ? AND s.time < ? AND a.role = 'team'",
      {stored(from), stored(to)});
}

std::map<std::string, std::int64_t> submissions_by_problem(Database& database) {
  std::map<std::string, std::int64_t> counts;
  auto rows = database.query("SELECT problem, count(*) FROM submissions GROUP BY problem");
  while (rows.next()) counts.insert({rows.text(), rows.integer()});
  return counts;
}

std::vector<std::string> languages_used(Database& database) {
  std::vector<std::string> languages;
  for (auto rows = database.query("SELECT DISTINCT language FROM submissions"); rows.next();)
    languages.push_back(rows.text());
  return languages;
}

std::vector<std::string> problems_solved_by(Database& database, Id account) {
  std::vector<std::string> problems;
  auto rows = database.query(
      "SELECT DISTINCT problem FROM submissions WHERE account = ? AND +verdict = 'AC' AND NOT "
      "is_ignored",
      {account});
  while (rows.next()) problems.push_back(rows.text());
  return problems;
}

std::int64_t submissions_stamp(Database& database, Id account) {
  return database.integer(
      "SELECT sum(1 + coalesce(judgement, 0) + is_ignored) FROM submissions WHERE account = ?",
      {account});
}

FileSet files_of(Database& database, Id submission) {
  FileSet files;
  auto rows = database.query("SELECT name, content FROM files WHERE submission = ?", {submission});
  while (rows.next()) {
    std::string name = rows.text();
    files.emplace(std::move(name), Blob(rows.text()));
  }
  return files;
}

}  // namespace judge
