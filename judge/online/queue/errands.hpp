// Work that helps a contestant and decides nothing. It is handed out only while no submission
// waits, and to one thread of each worker, so it never takes a submission's turn.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "online/queue/dispatcher.hpp"

namespace judge {

struct Errand {
  enum class Kind : std::uint8_t {
    cause,           // of a crash on `test`
    counterexample,  // shrunk from `test`; with none, from fresh inputs
    samples,         // a run on these
    input,           // a run on `input`
  };

  Kind kind = Kind::cause;
  Assignment assignment;  // its ticket names the errand
  std::string test;
  std::string input;
  bool explains_crash = false;  // for a run
};

Json to_json(const Errand& errand);
// Throws JsonError.
Errand read_errand(const Json& json);

// What waits is held in memory alone: after a restart, it is asked for again. Safe to share between
// threads.
class Errands {
 public:
  // An account's latest run.
  struct Run {
    std::string problem;
    Errand errand;
    std::optional<Result> result;
    Clock::time_point started = Clock::now();
  };

  Errands(Store& store, const Dispatcher& dispatcher);

  // What was found for that judgement. Until then it gives nothing, and sees that `make`'s errand
  // is queued.
  std::optional<Result> finding(Id account, Id judgement, Errand::Kind kind,
                                const std::function<Errand()>& make);
  // Takes the place of the account's last one. False when too many wait.
  bool start_run(Id account, const std::string& problem, Errand errand);
  std::optional<Run> run_of(Id account) const;

  // Waits for one until `timeout` is over.
  std::optional<Errand> take(Duration timeout);
  void finish(Id ticket, const Result& result);

 private:
  struct Open {
    Id account = 0;
    Id judgement = 0;  // 0 for a run
    Errand errand;
    std::optional<Clock::time_point> taken;
  };

  FairQueue& queue_of(const Open& open) { return open.judgement == 0 ? runs_waiting_ : searches_; }
  Id add(Open open);
  void drop_what_is_old();

  Store& store_;
  const Dispatcher& dispatcher_;
  mutable std::mutex mutex_;
  std::condition_variable added_;
  Id last_ticket_;
  std::map<Id, Open> open_;  // by ticket
  FairQueue runs_waiting_, searches_;
  std::map<Id, Run> runs_;  // by account
};

}  // namespace judge
