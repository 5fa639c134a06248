#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "online/queue/dispatcher.hpp"
#include "online/queue/job_stream.hpp"
#include "online/queue/thread_group.hpp"

namespace judge {

struct WorkerStatus {
  std::string name;
  std::size_t slots = 0;
  std::size_t busy = 0;
  bool is_idle = false;  // whether it has just asked the broker for a job, and got none
  bool has_broker = true;
  bool has_room = true;  // on its disks
};

// The server's side of the broker. A stream is first in, first out, so the feed keeps only two jobs
// a slot in it, and the dispatcher's order decides the rest.
class BrokerFeed {
 public:
  // An unreachable broker is no reason to refuse submissions, so only a UserError is thrown.
  BrokerFeed(const std::string& url, const std::string& queue, Dispatcher& dispatcher);

  void note(const WorkerStatus& worker);
  // Those that were heard from lately.
  std::vector<WorkerStatus> workers();
  std::size_t slots();  // theirs, in all
  bool is_connected() const { return !needs_reconnect_; }

  // One faulty machine must not use up a job's failures, so each worker gets its try before any
  // gets a second.
  void note(const Report& report, const std::string& worker);
  bool is_for_another(const Job& job, const std::string& worker);

 private:
  void connect();
  void feed();

  const std::string url_, queue_;
  std::unique_ptr<JobStream> stream_;  // null until the broker has first been reached
  Dispatcher& dispatcher_;
  std::atomic<bool> needs_reconnect_ =
      true;  // whether the broker may be unreachable, or have lost its state
  std::mutex mutex_;
  std::map<std::string, std::pair<WorkerStatus, Clock::time_point>> workers_;
  std::map<Id, std::vector<std::string>> failed_on_;  // by judgement
  ThreadGroup threads_;
};

}  // namespace judge
