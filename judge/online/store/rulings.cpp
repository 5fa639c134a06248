#include "online/store/rulings.hpp"

#include "online/store/events.hpp"
#include "online/store/judgements.hpp"

namespace judge {
namespace {

std::vector<Ruling> select_rulings(Database& database, const std::string& rest, SqlValues values) {
  auto rows = database.query(
      "SELECT r.submission, r.author, r.time, r.decision, r.reason, r.judgement, a.name "
      "FROM rulings r JOIN accounts a ON a.id = r.author " +
          rest,
      values);
  std::vector<Ruling> rulings;
  while (rows.next()) {
    rulings.push_back({rows.integer(), rows.integer(), instant_of(rows.integer()), rows.text(),
                       rows.text(), rows.integer(), rows.text()});
  }
  return rulings;
}

// In the feed, nothing may refer to an object that is not there.
void set_ignored(Database& database, Id submission, bool is_ignored) {
  database.execute("UPDATE submissions SET is_ignored = ? WHERE id = ?",
                   {std::int64_t{is_ignored ? 1 : 0}, submission});
  if (!is_ignored) add_event(database, "submissions", submission);
  for (const JudgementRecord& judgement : judgements_of(database, submission)) {
    add_event(database, is_ignored ? "runs" : "judgements", judgement.id);
    add_event(database, is_ignored ? "judgements" : "runs", judgement.id);
  }
  if (is_ignored) add_event(database, "submissions", submission);
}

}  // namespace

void add_ruling(Database& database, const Ruling& ruling) {
  database.execute(
      "INSERT INTO rulings (submission, author, time, decision, reason, judgement) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      {ruling.submission, ruling.author, stored(ruling.time), ruling.decision, ruling.reason,
       id_or_null(ruling.judgement)});
  if (ruling.judgement == 0)
    set_ignored(database, ruling.submission, ruling.decision == Ruling::kIgnore);
}

std::vector<Ruling> rulings_on(Database& database, Id submission) {
  return select_rulings(database, "WHERE r.submission = ? ORDER BY r.id DESC", {submission});
}

std::vector<Ruling> latest_rulings(Database& database, std::int64_t count) {
  return select_rulings(database, "ORDER BY r.id DESC LIMIT ?", {count});
}

std::set<BalloonKey> delivered_balloons(Database& database) {
  std::set<BalloonKey> balloons;
  for (auto rows = database.query("SELECT account, problem FROM delivered_balloons"); rows.next();)
    balloons.insert({rows.integer(), rows.text()});
  return balloons;
}

void set_delivered(Database& database, const BalloonKey& balloon, bool is_delivered) {
  database.execute(is_delivered
                       ? "INSERT OR IGNORE INTO delivered_balloons VALUES (?, ?)"
                       : "DELETE FROM delivered_balloons WHERE account = ? AND problem = ?",
                   {balloon.first, balloon.second});
}

}  // namespace judge
