// The contest's times, as far as the database must remember them from one start to the next.
#pragma once

#include "online/contest/contest.hpp"
#include "online/store/store.hpp"

namespace judge {

struct Schedule {
  // What contest.yaml said.
  Instant planned_start, planned_end;
  Span end_delay{}, freeze_delay{};
};

Schedule schedule_of(const Contest& contest);
// Nothing before the first start.
std::optional<Schedule> saved_schedule(Database& database);
void save_schedule(Database& database, const Schedule& schedule,
                   std::optional<Instant> freeze_time);

}  // namespace judge
