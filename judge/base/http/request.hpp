// Requests and responses as plain values, so that only server.cpp includes Boost.Beast.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/message.hpp"

namespace judge::http {

struct Request {
  std::string method;  // HEAD arrives as GET
  std::string path;    // still percent-encoded
  std::string query;
  std::map<std::string, std::string, std::less<>> headers;  // by name, in lower case
  std::string body;
  // The client's. A proxy on this machine is trusted when it names another.
  std::string address;
  bool is_https = false;  // as that proxy says

  // Empty when absent.
  std::string_view header(std::string_view name) const;
  std::string cookie(std::string_view name) const;
  // Whether a browser says that another site's page made it.
  bool is_from_another_site() const;
};

// The next piece of a long response: empty when there is nothing yet, and nothing at the end.
using Stream = std::function<std::optional<std::string>()>;

struct Response {
  int status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
  Stream stream;  // follows `body`
  // Whether the stream's pieces take real work. All such streams share a few threads, in turn.
  bool is_bulk = false;

  Response&& with(std::string name, std::string value) &&;
};

Response redirect_to(std::string location);

// Ends a request with a 4xx or 5xx status. The message is for the user.
class Refusal : public std::runtime_error {
 public:
  Refusal(int status, Message message);
  int status() const { return status_; }
  const Message& message() const { return *message_; }

 private:
  int status_;
  std::shared_ptr<const Message> message_;
};

}  // namespace judge::http
