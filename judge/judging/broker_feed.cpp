#include "judging/broker_feed.hpp"

#include "base/text.hpp"
#include "judging/log.hpp"

namespace judge {

BrokerFeed::BrokerFeed(const std::string& url, const std::string& queue, Dispatcher& dispatcher)
    : stream_(url, queue), dispatcher_(dispatcher) {
  stream_.create();
  crew_.add(1, [this](const std::stop_token&) { feed(); });
}

void BrokerFeed::note(const WorkerStatus& worker) {
  if (worker.is_idle) dispatcher_.note_drained(Clock::now() - 2 * kHeartbeat);
  const std::lock_guard lock(mutex_);
  workers_[worker.name] = {worker, Clock::now()};
}

std::vector<WorkerStatus> BrokerFeed::workers() {
  const std::lock_guard lock(mutex_);
  std::erase_if(workers_,
                [](const auto& one) { return elapsed_since(one.second.second) > kAckWait; });
  std::vector<WorkerStatus> alive;
  alive.reserve(workers_.size());
  for (const auto& [name, heard] : workers_) alive.push_back(heard.first);
  return alive;
}

void BrokerFeed::feed() {
  if (const std::size_t lost = dispatcher_.requeue_lost_jobs(); lost > 0) {
    log_line("the broker has lost " + count_of(lost, "job") + "; sending again");
    is_in_doubt_ = true;
    stream_.renew_consumer();
  }
  if (!stream_.is_connected()) is_in_doubt_ = true;
  if (is_in_doubt_) stream_.create();
  is_in_doubt_ = false;

  std::size_t slots = 0;
  for (const WorkerStatus& worker : workers()) slots += worker.slots;
  const std::optional<Job> job =
      dispatcher_.take({2 * slots, slots}, std::chrono::milliseconds(200));
  if (!job) return;
  try {
    stream_.publish(*job);
  } catch (const SystemError&) {
    is_in_doubt_ = true;
    dispatcher_.put_back(*job);
    throw;
  }
}

}  // namespace judge
