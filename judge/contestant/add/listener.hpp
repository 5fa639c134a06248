#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

#include "base/http/server.hpp"
#include "base/unique_fd.hpp"
#include "base/units.hpp"

namespace judge {

// Why a request cannot be Competitive Companion's. Only a POST of JSON that no web page can have
// sent passes.
std::optional<http::Refusal> companion_refusal(const http::Request& request);

// Takes Competitive Companion's requests on 127.0.0.1. Each is answered at once, since the
// extension waits only half a second, and then waits here to be read.
class Listener {
 public:
  struct Received {
    std::string body;
    Message refusal;  // empty unless it was refused
  };

  // Without a port, the first free one of those that the extension tries. Throws UserError.
  explicit Listener(std::optional<std::uint16_t> port);

  std::uint16_t port() const { return port_; }

  // Nothing once `deadline` has passed, or `other_fd` can be read.
  std::optional<Received> next(Clock::time_point deadline, int other_fd = -1);

 private:
  http::Server& bind(std::optional<std::uint16_t> port);
  http::Response receive(int status, Received received);
  std::optional<Received> take();

  std::uint16_t port_ = 0;
  std::mutex mutex_;
  std::deque<Received> received_;
  UniqueFd arrival_;                    // an eventfd
  std::optional<http::Server> server_;  // last, since its threads use the rest
};

}  // namespace judge
