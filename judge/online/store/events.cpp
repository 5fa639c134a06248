#include "online/store/events.hpp"

#include "base/text.hpp"
#include "online/store/store.hpp"

namespace judge {
namespace {

constexpr std::int64_t kMarkUnit = 1'000'000'000;

}  // namespace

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

EventTokens::EventTokens(Database& writable) {
  writable.execute("INSERT OR REPLACE INTO epochs VALUES (?, 1 + abs(random() % 8999999))",
                   {last_event(writable) + 1});
  for (auto rows = writable.query("SELECT first_event, mark FROM epochs"); rows.next();)
    marks_.insert({rows.integer(), rows.integer()});
}

std::string EventTokens::of(Id event) const {
  return std::to_string(std::prev(marks_.upper_bound(event))->second * kMarkUnit + event);
}

std::optional<Id> EventTokens::event_of(const std::string& token) const {
  const Id event = parse_integer(token).value_or(-1) % kMarkUnit;
  return event >= 0 && of(event) == token ? std::optional(event) : std::nullopt;
}

}  // namespace judge
