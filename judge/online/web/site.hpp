#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "online/http/rate_limit.hpp"
#include "online/queue/broker_feed.hpp"
#include "online/queue/dispatcher.hpp"
#include "online/queue/errands.hpp"
#include "online/queue/problem_set.hpp"
#include "online/store/events.hpp"
#include "online/web/authenticator.hpp"
#include "online/web/explanations.hpp"
#include "online/web/statements.hpp"

namespace judge::web {

// The Contest API's state: when each of these happened.
struct ContestState {
  std::optional<Instant> started, frozen, ended, thawed, finalized, end_of_updates;

  bool is_frozen() const { return frozen && !thawed; }
  bool operator==(const ContestState&) const = default;
};

// All that the routes work with. Safe to share between threads.
class Site {
 public:
  struct Parts {
    Engine& engine;
    const Contest& contest;
    Store& store;
    Snapshots& snapshots;
    ProblemSet& problems;
    Standings& standings;
    Dispatcher& dispatcher;
    Errands& errands;
    BrokerFeed* broker;  // null when the server judges by itself
    std::vector<LanguagePtr> languages;
    std::string instance;  // tells this server's cookies and jobs from another's
    std::string worker_token;
    std::size_t submissions_per_minute;
  };

  explicit Site(Parts its_parts);

  ContestState state() const;
  // The two as of one moment, so that a feed cannot pass the thaw's events while it is frozen.
  std::pair<ContestState, Id> state_and_last_event();
  // These throw http::Refusal when it is not the time.
  void thaw();
  void finalize();
  // A freeze that has begun stays; any other moves with the end.
  void extend(Span more);
  void require_updates_open() const;

  // Returns its id. Throws http::Refusal when the username or the name is taken.
  Id create_account(const Account& account);
  void set_account_enabled(Account account, bool is_enabled);

  // How many submissions can be judged at once.
  std::size_t slots() const;

  // Whether a disk that the server writes to is nearly full.
  bool lacks_room() const;

  // Null for one that is not offered.
  LanguagePtr language(std::string_view id) const;

  const Parts parts;
  const EventTokens event_tokens;
  // Those that submissions have, but that are no longer offered.
  const std::vector<std::string> former_languages;
  Authenticator authenticator;
  Explanations explanations;
  Statements statements;
  http::RateLimit submission_rate;
  http::RateLimit question_rate;
  http::RateLimit run_rate;
  std::array<std::atomic<std::uint64_t>, 6> responses{};  // by the status's first digit

 private:
  void mark(const char* key, std::atomic<std::int64_t>& moment);

  std::mutex marking_mutex_;
  std::atomic<std::int64_t> thawed_, finalized_;  // as stored; 0 for not yet
};

// In practice the admin takes part like anyone else.
bool is_ranked(const Account& account, const Contest& contest);

}  // namespace judge::web
