// What the jury has done by its own hand.
#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "online/store/submissions.hpp"

namespace judge {

struct Ruling {
  static constexpr std::string_view kIgnore = "ignore", kCount = "count";

  Id submission = 0;
  Id author = 0;
  Instant time;
  std::string decision;  // one of those two, or a verdict's code
  std::string reason;
  Id judgement = 0;         // that holds the verdict
  std::string author_name;  // filled in on reading
};

// Also ignores the submission, or counts it again, if it says so.
void add_ruling(Database& database, const Ruling& ruling);
// The newest first.
std::vector<Ruling> rulings_on(Database& database, Id submission);
std::vector<Ruling> latest_rulings(Database& database, std::int64_t count);

using BalloonKey = std::pair<Id, std::string>;  // the team and the problem
std::set<BalloonKey> delivered_balloons(Database& database);
void set_delivered(Database& database, const BalloonKey& balloon, bool is_delivered);

}  // namespace judge
