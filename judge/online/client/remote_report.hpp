#pragma once

#include <string>

#include "online/queue/outcome.hpp"
#include "result/terminal.hpp"

namespace judge::server {

// A submission to a server, and what the server lets its author know. None of it is printable yet.
struct RemoteResult {
  std::string file, problem, language;
  std::string id, url;
  Outcome outcome;
};

std::string format_remote_result(const RemoteResult& result, const Style& style);
// The fields of `judge submit --json`, as far as a server tells them, and `submission` and `url`.
Json remote_result_json(const RemoteResult& result);

}  // namespace judge::server
