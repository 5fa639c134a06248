#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "online/queue/job.hpp"

struct __natsMsg;

namespace judge {

// A NATS JetStream work queue of jobs. It reconnects by itself, and until then calls throw
// SystemError. Safe to share between threads, unless noted.
class JobStream {
  struct State;

 public:
  // A job that stays in the stream until it is acknowledged. Each of these calls may be lost.
  class Delivery {
   public:
    Delivery(std::shared_ptr<State> state, __natsMsg* message);

    // Nothing for a message that is not ours.
    std::optional<Job> job() const;
    void keep() const;
    void acknowledge() const;

   private:
    std::shared_ptr<State> state_;  // the message points into its connection
    std::unique_ptr<__natsMsg, void (*)(__natsMsg*)> message_;
  };

  // `queue` tells one server's jobs from another's. Throws UserError when the broker refuses the
  // credentials, and SystemError when it cannot be reached.
  JobStream(const std::string& url, const std::string& queue);
  ~JobStream();

  bool is_connected() const;

  // For the server. Makes the stream and its consumer, unless they exist.
  void create();
  // Every unacknowledged job is delivered again.
  void renew_consumer();
  // The broker drops a recent duplicate.
  void publish(const Job& job);

  // For a worker, and for one thread at a time. Nothing when none comes in time.
  std::optional<Delivery> fetch(Duration timeout);

 private:
  std::shared_ptr<State> open() const;
  std::shared_ptr<State> current() const;
  std::shared_ptr<State> connected();

  const std::string url_, queue_;
  mutable std::mutex mutex_;
  std::shared_ptr<State> state_;
};

}  // namespace judge
