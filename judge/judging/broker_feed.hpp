#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "judging/crew.hpp"
#include "judging/dispatcher.hpp"
#include "judging/job_stream.hpp"

namespace judge {

struct WorkerStatus {
  std::string name;
  std::size_t slots = 0;
  std::size_t busy = 0;
  bool is_idle = false;  // whether it has just asked the broker for a job, and got none
};

// The server's side of the broker. A stream is first in, first out, so the feed keeps only two jobs
// a slot in it, and the dispatcher's order decides the rest.
class BrokerFeed {
 public:
  BrokerFeed(const std::string& url, const std::string& queue, Dispatcher& dispatcher);

  void note(const WorkerStatus& worker);
  // Those that were heard from lately.
  std::vector<WorkerStatus> workers();
  bool is_connected() const { return stream_.is_connected(); }

 private:
  void feed();

  JobStream stream_;
  Dispatcher& dispatcher_;
  bool is_in_doubt_ = false;  // whether the broker may have lost its state
  std::mutex mutex_;
  std::map<std::string, std::pair<WorkerStatus, Clock::time_point>> workers_;
  Crew crew_;
};

}  // namespace judge
