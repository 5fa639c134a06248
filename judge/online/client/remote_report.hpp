#pragma once

#include <string>

#include "engine/toolchain/source.hpp"
#include "online/client/remote_problem.hpp"
#include "online/queue/outcome.hpp"
#include "result/terminal.hpp"

namespace judge::server {

// None of a server's text is printable yet.
struct RemoteSubmission {
  const Source& source;
  RemoteProblem problem;
  std::string id, url;
};

std::string format_remote_heading(const RemoteSubmission& submission, const Style& style);
std::string format_remote_result(const Result& result, const Style& style);

// The fields of `judge submit --json`, as far as a server tells them, and `submission` and `url`.
Json remote_result_json(const RemoteSubmission& submission, const Result& result);

}  // namespace judge::server
