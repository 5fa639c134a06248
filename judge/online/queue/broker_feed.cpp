#include "online/queue/broker_feed.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "online/queue/log.hpp"

namespace judge {

BrokerFeed::BrokerFeed(const std::string& url, const std::string& queue, Dispatcher& dispatcher)
    : url_(url), queue_(queue), dispatcher_(dispatcher) {
  try {
    connect();
  } catch (const SystemError&) {
    log_line("the broker is unreachable; submissions will wait for it");
  }
  threads_.add(1, [this](const std::stop_token&) { feed(); });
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

std::size_t BrokerFeed::slots() {
  std::size_t count = 0;
  for (const WorkerStatus& worker : workers()) count += worker.slots;
  return count;
}

void BrokerFeed::note(const Report& report, const std::string& worker) {
  const std::lock_guard lock(mutex_);
  std::vector<std::string>& names = failed_on_[report.job.judgement];
  if (report.kind == Report::Kind::failure || report.is_postponement()) names.push_back(worker);
  if (report.kind == Report::Kind::result || names.empty() ||
      std::ssize(names) >= Dispatcher::kMaxFailures) {
    failed_on_.erase(report.job.judgement);
  }
}

bool BrokerFeed::is_for_another(const Job& job, const std::string& worker) {
  const std::vector<WorkerStatus> alive = workers();
  const std::lock_guard lock(mutex_);
  const auto failed = failed_on_.find(job.judgement);
  return failed != failed_on_.end() && is_one_of(worker, failed->second) &&
         std::ranges::any_of(alive, [&](const WorkerStatus& other) {
           return other.has_broker && !is_one_of(other.name, failed->second);
         });
}

void BrokerFeed::connect() {
  if (!stream_) stream_ = std::make_unique<JobStream>(url_, queue_);
  stream_->create();
  needs_reconnect_ = false;
}

void BrokerFeed::feed() {
  if (!stream_ || !stream_->is_connected()) needs_reconnect_ = true;
  if (needs_reconnect_) connect();
  if (const std::size_t lost = dispatcher_.requeue_lost_jobs(); lost > 0) {
    log_line(
        fmt::format("the broker has lost {} job{}; sending again", lost, lost == 1 ? "" : "s"));
    needs_reconnect_ = true;
    stream_->renew_consumer();
    needs_reconnect_ = false;
  }

  const std::size_t capacity = slots();
  const std::optional<Job> job =
      dispatcher_.take({2 * capacity, capacity}, std::chrono::milliseconds(200));
  if (!job) return;
  try {
    stream_->publish(*job);
  } catch (const SystemError&) {
    needs_reconnect_ = true;
    dispatcher_.put_back(*job);
    throw;
  }
}

}  // namespace judge
