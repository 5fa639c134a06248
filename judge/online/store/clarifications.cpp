#include "online/store/clarifications.hpp"

#include "online/store/events.hpp"

namespace judge {
namespace {

std::vector<Clarification> select_clarifications(Database& database, const std::string& condition,
                                                 SqlValues values = {}) {
  auto rows = database.query(
      "SELECT id, sender, recipient, reply_to, problem, text, time FROM clarifications " +
          condition,
      values);
  std::vector<Clarification> found;
  while (rows.next()) {
    found.push_back({rows.integer(), rows.integer(), rows.integer(), rows.integer(), rows.text(),
                     rows.text(), instant_of(rows.integer())});
  }
  return found;
}

}  // namespace

Id add_clarification(Database& database, const Clarification& clarification) {
  const Id id = database.insert(
      "INSERT INTO clarifications (sender, recipient, reply_to, problem, text, time) VALUES (?, ?, "
      "?, ?, ?, ?)",
      {id_or_null(clarification.sender), id_or_null(clarification.recipient),
       id_or_null(clarification.reply_to), clarification.problem, clarification.text,
       stored(clarification.time)});
  add_event(database, "clarifications", id);
  return id;
}

std::optional<Clarification> clarification_by_id(Database& database, Id id) {
  std::vector<Clarification> found = select_clarifications(database, "WHERE id = ?", {id});
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Clarification> all_clarifications(Database& database) {
  return select_clarifications(database, "ORDER BY id");
}

std::int64_t count_unanswered(Database& database) {
  return database.integer(
      "SELECT count(*) FROM clarifications WHERE sender IS NOT NULL AND id NOT IN "
      "(SELECT reply_to FROM clarifications WHERE sender IS NULL AND reply_to IS NOT NULL)");
}

std::int64_t count_answers(Database& database, Id team, bool has_started) {
  return database.integer(
      "SELECT count(*) FROM clarifications WHERE sender IS NULL AND "
      "(recipient = ? OR recipient IS NULL AND (? OR problem = ''))",
      {team, std::int64_t{has_started ? 1 : 0}});
}

Id last_clarification(Database& database) {
  return database.integer("SELECT max(id) FROM clarifications");
}

}  // namespace judge
