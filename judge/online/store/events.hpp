#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "online/contest/account.hpp"
#include "online/store/database.hpp"

namespace judge {

// Something changed. `type` is the Contest API's collection; for "runs", `object` is the judgement.
struct Event {
  Id id = 0;
  std::string type;
  Id object = 0;
};

void add_event(Database& database, std::string_view type, Id object);
// At the thaw: the judgements of what was submitted since then are news to the public.
void repeat_judgement_events(Database& database, Instant since);

std::vector<Event> events_after(Database& database, Id after, std::int64_t count);
Id last_event(Database& database);

// A restored backup uses the ids of lost events again. So a token is an event's id and the mark of
// the start that it followed, and one from the lost history no longer fits.
class EventTokens {
 public:
  // Marks the events from now on.
  explicit EventTokens(Database& writable);

  std::string of(Id event) const;
  // Nothing for a token that this history never had.
  std::optional<Id> event_of(const std::string& token) const;

 private:
  std::map<Id, std::int64_t> marks_ = {{0, 0}};  // by their first event
};

}  // namespace judge
