#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/toolchain/source.hpp"
#include "online/client/remote_problem.hpp"
#include "online/http/client.hpp"
#include "online/queue/outcome.hpp"

namespace judge::server {

// A contestant's side of the Contest API, for `judge submit --server`. Throws UserError when the
// server refuses or is no judge, and SystemError when it cannot be reached.
class ContestClient {
 public:
  // Gets the result so far; nothing while the submission waits for a worker.
  using OnProgress = std::function<void(const std::optional<Result>&)>;

  // Sends nothing yet.
  explicit ContestClient(const std::string& url) : server_(url) {}

  // Without this, the URL's credentials or ~/.netrc's are used.
  void use_password(const std::string& user, const std::string& password);
  bool is_signed_in();

  std::vector<RemoteProblem> problems();
  // Returns the submission's id.
  std::string submit(const RemoteProblem& problem, const Source& source);
  std::string page_of(const std::string& submission) const;
  // It outlasts a restart of the server.
  Result wait_for_result(const std::string& submission, const OnProgress& on_progress);

 private:
  const std::string& contest_path();
  template <class Reader>
  auto read(const http::Reply& reply, const Reader& reader) const;

  http::Client server_;
  std::string contest_path_;  // empty until it is first needed
};

}  // namespace judge::server
