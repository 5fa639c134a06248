// `judge worker`. The broker only says which job is next. The source and the problem come from the
// server, and the job is acknowledged once the server has stored its report.
#pragma once

#include <atomic>
#include <list>
#include <mutex>
#include <set>
#include <string>

#include "online/http/client.hpp"
#include "online/queue/job_stream.hpp"
#include "online/queue/thread_group.hpp"
#include "online/worker/job_runner.hpp"

namespace judge {

class RemoteWorker {
 public:
  struct Addresses {
    std::string server;
    std::string token;
    std::string broker;
  };

  // Waits for the server and the broker, and then works in the background. Throws UserError when
  // either refuses it.
  RemoteWorker(Engine& engine, Snapshots& snapshots, Addresses addresses);

 private:
  struct ActiveJob {
    JobStream::Delivery delivery;
    std::optional<Report> progress;
  };

  http::Client new_client() const;
  void work(http::Client& server);
  std::optional<JobStream::Delivery> fetch();
  // Returns the hash of the job's problem; empty when there was nothing to do.
  std::string run_job(const Job& job, ActiveJob& active, http::Client& server);
  void trim_snapshots(const Json& contest);
  void extend_leases();
  void run_errands(http::Client& server);
  Snapshots::Fetch blob_fetcher() const;
  void send_heartbeat(http::Client& server);

  Engine& engine_;
  const Addresses addresses_;
  const std::string name_;
  const Snapshots& snapshots_;
  PreparedSnapshots problems_;
  JobRunner job_runner_;
  std::optional<JobStream> stream_;
  std::mutex fetch_mutex_;
  std::mutex trim_mutex_;
  std::set<std::string> kept_hashes_;  // as of the last whole trim
  std::atomic<bool> is_idle_ = false;
  std::mutex mutex_;
  std::list<ActiveJob> active_;
  ThreadGroup threads_;
};

}  // namespace judge
