#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <string>

#include "base/unique_fd.hpp"
#include "base/units.hpp"
#include "contestant/add/http_request.hpp"

namespace judge {

// Takes Competitive Companion's requests on 127.0.0.1. Clients are served side by side, so a slow
// one holds up no other, and each is dropped after ten seconds.
class Listener {
 public:
  // Without a port, the first free one of those that the extension tries. Throws UserError.
  explicit Listener(std::optional<std::uint16_t> port);

  std::uint16_t port() const { return port_; }

  // The next whole request, already answered, since the extension waits only half a second.
  // Nothing once `deadline` has passed, or `other_fd` can be read.
  std::optional<HttpRequest> next(Clock::time_point deadline, int other_fd = -1);

 private:
  struct Client {
    UniqueFd socket;
    Clock::time_point deadline;
    std::string received;
  };

  void accept_client();
  // Closes the client's socket when it is done with.
  static std::optional<HttpRequest> receive(Client& client);

  UniqueFd socket_;
  std::uint16_t port_ = 0;
  std::list<Client> clients_;
};

}  // namespace judge
