#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/http/request.hpp"
#include "base/units.hpp"

namespace judge::http {

struct ServerLimits {
  std::uint32_t header_bytes = 16 * kKiB;
  std::uint64_t body_bytes = 2 * kMiB;
  std::uint64_t all_bodies_bytes = 256 * kMiB;
  // To send a header, counted from the last response; to send a body; to take one piece.
  Duration header_time = std::chrono::seconds(10);
  Duration body_time = std::chrono::seconds(30);
  Duration write_time = std::chrono::seconds(60);
  std::size_t connections = 20'000;  // or what the limit on descriptors leaves
  std::size_t connections_per_address = 2'000;
  std::size_t handler_threads = 64;
};

// The address is well formed, but is taken or not this machine's.
class BindError : public UserError {
 public:
  BindError(const std::string& address, int error_number);
  int error_number() const { return error_number_; }

 private:
  int error_number_;
};

// HTTP/1.1, for `judge serve` and `judge add`. One thread does all the reading and writing, so a
// slow client holds no thread. Handlers and streams run on a pool, where they may block.
class Server {
 public:
  struct Handlers {
    std::function<Response(const Request&)> answer;
    // The response when the server itself refuses, or a handler fails. The request may be
    // incomplete.
    std::function<Response(const Request&, const Refusal&)> refuse;
    // Whether its answer never blocks. Those share one thread for each core, since more busy
    // threads than cores would starve some of them.
    std::function<bool(const Request&)> is_cpu_bound = [](const Request&) { return false; };
  };

  // Binds HOST:PORT, where port 0 takes a free one. Throws UserError.
  explicit Server(const std::string& address, const ServerLimits& limits = {});
  ~Server();

  // "http://127.0.0.1:8080"
  std::string url() const;
  bool is_loopback() const;

  void start(Handlers handlers);
  // Gives the active requests a few seconds to finish. No handler runs after it returns.
  void stop();

 private:
  struct State;
  class Connection;
  std::unique_ptr<State> state_;
};

}  // namespace judge::http
