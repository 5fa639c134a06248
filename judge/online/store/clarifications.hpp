#pragma once

#include <optional>
#include <string>
#include <vector>

#include "online/contest/account.hpp"
#include "online/store/store.hpp"

namespace judge {

// A team's question has a sender. The jury's word has a recipient, or neither when it is for all.
struct Clarification {
  Id id = 0;
  Id sender = 0;
  Id recipient = 0;
  Id reply_to = 0;
  std::string problem;  // may be empty
  std::string text;
  Instant time;

  bool is_for_all() const { return sender == 0 && recipient == 0; }
};

Id add_clarification(Database& database, const Clarification& clarification);
std::optional<Clarification> clarification_by_id(Database& database, Id id);
// The oldest first.
std::vector<Clarification> all_clarifications(Database& database);

std::int64_t count_unanswered(Database& database);
// The jury's words to that team or to all. Before the start, those on a problem are left out.
std::int64_t count_answers(Database& database, Id team, bool has_started);
Id last_clarification(Database& database);

}  // namespace judge
