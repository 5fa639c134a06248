#include "online/store/events.hpp"

#include "online/store/store.hpp"

namespace judge {

void add_event(Database& database, std::string_view type, Id object) {
  database.execute("INSERT INTO events (type, object) VALUES (?, ?)", {type, object});
}

void repeat_judgement_events(Database& database, Instant since) {
  for (const std::string_view type : {"judgements", "runs"}) {
    database.execute(
        "INSERT INTO events (type, object) SELECT ?, j.id FROM judgements j "
        "JOIN submissions s ON s.id = j.submission WHERE s.time >= ? ORDER BY j.id",
        {type, stored(since)});
  }
}

std::vector<Event> events_after(Database& database, Id after, std::int64_t count) {
  std::vector<Event> events;
  auto rows = database.query("SELECT id, type, object FROM events WHERE id > ? ORDER BY id LIMIT ?",
                             {after, count});
  while (rows.next()) events.push_back({rows.integer(), rows.text(), rows.integer()});
  return events;
}

Id last_event(Database& database) {
  return database.integer("SELECT max(id) FROM events");
}

}  // namespace judge
