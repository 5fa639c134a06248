#include "online/store/schedule.hpp"

#include "base/json.hpp"

namespace judge {

Schedule schedule_of(const Contest& contest) {
  return {contest.start, contest.start + contest.length, contest.extension->of_end,
          contest.extension->of_freeze};
}

std::optional<Schedule> saved_schedule(Database& database) {
  const std::string text = setting(database, "schedule");
  if (text.empty()) return std::nullopt;
  const Json json = Json::parse(text);
  return Schedule{instant_of(json["start"].integer()), instant_of(json["end"].integer()),
                  Span(json["end_delay"].integer()), Span(json["freeze_delay"].integer())};
}

void save_schedule(Database& database, const Schedule& schedule,
                   std::optional<Instant> freeze_time) {
  set_setting(database, "schedule",
              Json::object({{"start", stored(schedule.planned_start)},
                            {"end", stored(schedule.planned_end)},
                            {"end_delay", schedule.end_delay.count()},
                            {"freeze_delay", schedule.freeze_delay.count()}})
                  .dump());
  set_setting(database, "freeze_time", freeze_time ? format_instant(*freeze_time) : "");
}

}  // namespace judge
