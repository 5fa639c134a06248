#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

#include "base/files.hpp"
#include "base/units.hpp"
#include "online/http/message.hpp"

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
  std::size_t connections_of_an_address = 2'000;
};

// HTTP/1.1. One thread does all the reading and writing, so a slow client holds no thread.
// Handlers and streams run on a pool, where they may block.
class Server {
 public:
  struct Handlers {
    std::function<Response(const Request&)> answer;
    // Words a refusal of the server's own, or a handler's failure. The request may be incomplete.
    std::function<Response(const Request&, const Refusal&)> refuse;
    // Whether its answer never waits for anything. Those take turns on a thread for each core,
    // since a crowd of busy threads would starve some of them.
    std::function<bool(const Request&)> only_computes = [](const Request&) { return false; };
  };

  // Binds HOST:PORT, where port 0 takes a free one. Throws UserError.
  explicit Server(const std::string& address, const ServerLimits& limits = {});
  ~Server();

  // "http://127.0.0.1:8080"
  std::string url() const;
  bool is_loopback() const;

  void start(Handlers handlers);
  // Gives the requests in hand a few seconds to finish. No handler runs after it returns.
  void stop();

 private:
  struct State;
  class Connection;
  std::unique_ptr<State> state_;
};

}  // namespace judge::http
