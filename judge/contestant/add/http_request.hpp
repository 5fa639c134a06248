#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

struct HttpRequest {
  int status = 200;     // to answer with
  std::string refusal;  // why, unless the status is 200
  std::string body;
};

// Reads what a client has sent so far; nothing means that more must come. Only a POST of JSON, of
// bounded size, that no web page can have sent gets the status 200. Touches no socket.
std::optional<HttpRequest> parse_companion_request(std::string_view bytes);

}  // namespace judge
