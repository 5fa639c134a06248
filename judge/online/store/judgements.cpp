#include "online/store/judgements.hpp"

#include "online/store/events.hpp"

namespace judge {
namespace {

// The judgements `j` of rejudging ?1 whose verdict is not that of the one before, `earlier`.
constexpr const char* kChanges =
    " FROM judgements j JOIN judgements earlier ON earlier.id = (SELECT max(id) FROM judgements "
    "WHERE submission = j.submission AND id < j.id AND verdict IS NOT NULL) "
    "WHERE j.rejudging = ?1 AND j.verdict != earlier.verdict";

std::optional<Instant> take_time(Database::Rows& rows) {
  const std::int64_t time = rows.integer();
  return time == 0 ? std::nullopt : std::optional(instant_of(time));
}

std::vector<JudgementRecord> select_judgements(Database& database, const std::string& condition,
                                               SqlValues values = {}) {
  auto rows = database.query(
      "SELECT id, submission, rejudging, attempt, failures, unanswered, started, ended, verdict, "
      "cpu_us, memory_bytes, score, subtasks FROM judgements WHERE " +
          condition,
      values);
  std::vector<JudgementRecord> judgements;
  while (rows.next()) {
    judgements.push_back({rows.integer(), rows.integer(), rows.integer(), rows.integer(),
                          rows.integer(), rows.integer(), take_time(rows), take_time(rows),
                          take_summary(rows)});
  }
  return judgements;
}

}  // namespace

Id add_judgement(Database& database, Id submission, Id rejudging) {
  return database.insert("INSERT INTO judgements (submission, rejudging) VALUES (?, ?)",
                         {submission, id_or_null(rejudging)});
}

void save_progress(Database& database, const JudgementRecord& judgement) {
  database.execute(
      "UPDATE judgements SET attempt = ?, failures = ?, unanswered = ?, started = ? WHERE id = ?",
      {judgement.attempt, judgement.failures, judgement.unanswered,
       judgement.started ? SqlValue(stored(*judgement.started)) : SqlValue(), judgement.id});
}

void announce_start(Database& database, Id judgement) {
  add_event(database, "judgements", judgement);
}

bool save_result(Database& database, Id judgement, const Summary& summary, std::string_view outcome,
                 Instant now) {
  const std::string_view verdict = code_of(summary.verdict);
  const std::int64_t changed = database.execute(
      "UPDATE judgements SET started = coalesce(started, ?1), ended = ?1, verdict = ?2, "
      "cpu_us = ?3, memory_bytes = ?4, score = ?5, subtasks = ?7 WHERE id = ?6 AND verdict IS NULL",
      {stored(now), verdict, summary.cpu_time.count(),
       static_cast<std::int64_t>(summary.memory_bytes),
       summary.score ? SqlValue(*summary.score) : SqlValue(), judgement, summary.subtasks});
  if (changed == 0) return false;
  database.execute("INSERT INTO outcomes VALUES (?, ?)", {judgement, outcome});
  database.execute(
      "UPDATE submissions SET judgement = ?1, verdict = ?2 WHERE coalesce(judgement, 0) < ?1 "
      "AND id = (SELECT submission FROM judgements WHERE id = ?1)",
      {judgement, verdict});
  add_event(database, "runs", judgement);
  add_event(database, "judgements", judgement);
  return true;
}

std::optional<JudgementRecord> judgement_by_id(Database& database, Id id) {
  const std::vector<JudgementRecord> found = select_judgements(database, "id = ?", {id});
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<JudgementRecord> judgements_of(Database& database, Id submission) {
  return select_judgements(database, "submission = ? ORDER BY id", {submission});
}

std::vector<JudgementRecord> judgements_after(Database& database, Id after, std::int64_t count) {
  return select_judgements(database, "id > ? ORDER BY id LIMIT ?", {after, count});
}

std::vector<JudgementRecord> open_judgements(Database& database) {
  return select_judgements(database, "verdict IS NULL ORDER BY id");
}

std::string outcome_text(Database& database, Id judgement) {
  auto rows = database.query("SELECT outcome FROM outcomes WHERE judgement = ?", {judgement});
  return rows.next() ? rows.text() : "";
}

void save_finding(Database& database, Id judgement, std::string_view kind,
                  std::string_view outcome) {
  database.execute("INSERT OR REPLACE INTO findings VALUES (?, ?, ?)", {judgement, kind, outcome});
}

std::string finding_text(Database& database, Id judgement, std::string_view kind) {
  auto rows = database.query("SELECT outcome FROM findings WHERE judgement = ? AND kind = ?",
                             {judgement, kind});
  return rows.next() ? rows.text() : "";
}

Id add_rejudging(Database& database, std::string_view subject, Instant now) {
  return database.insert("INSERT INTO rejudgings (time, subject) VALUES (?, ?)",
                         {stored(now), subject});
}

std::vector<Rejudging> rejudgings_up_to(Database& database, Id last, std::int64_t count) {
  std::vector<Rejudging> rejudgings;
  auto rows = database.query(
      "SELECT r.id, r.time, r.subject, (SELECT count(*) FROM judgements WHERE rejudging = r.id), "
      "(SELECT count(verdict) FROM judgements WHERE rejudging = r.id) "
      "FROM rejudgings r WHERE r.id <= ? ORDER BY r.id DESC LIMIT ?",
      {last, count});
  while (rows.next()) {
    Rejudging one{rows.integer(), instant_of(rows.integer()), rows.text(), rows.integer(),
                  rows.integer()};
    one.changed = database.integer(std::string("SELECT count(*)") + kChanges, {one.id});
    rejudgings.push_back(std::move(one));
  }
  return rejudgings;
}

std::vector<VerdictChange> changes_by(Database& database, Id rejudging) {
  std::vector<VerdictChange> changes;
  auto rows = database.query(
      std::string("SELECT j.submission, earlier.verdict, j.verdict") + kChanges + " ORDER BY j.id",
      {rejudging});
  while (rows.next()) {
    changes.push_back(
        {rows.integer(), verdict_with_code(rows.text()), verdict_with_code(rows.text())});
  }
  return changes;
}

}  // namespace judge
