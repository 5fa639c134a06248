#include "online/client/contest_client.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "online/http/form.hpp"

namespace judge::server {
namespace {

using namespace std::chrono_literals;

// Long enough for the server to be started again.
constexpr Duration kMaxOutage = 2min;

}  // namespace

// What `reader` makes of a successful reply's JSON.
template <class Reader>
auto ContestClient::read(const http::Reply& reply, const Reader& reader) const {
  if (reply.status >= 500)
    throw http::Unreachable(server_.url(), reply.error(), msg("try again shortly"));
  if (!reply.succeeded()) {
    throw UserError(server_.url(), reply.error(),
                    reply.status == 401   ? msg("set JUDGE_USER and JUDGE_PASSWORD, or add to "
                                                  "~/.netrc: machine HOST login USER password PASSWORD")
                    : reply.status == 404 ? msg("check that this is the address of a judge serve")
                                          : Message());
  }
  try {
    return reader(Json::parse(reply.body));
  } catch (const JsonError& error) {
    throw UserError(server_.url(), msg("its reply makes no sense: {}", error.message()),
                    msg("check that this is the address of a judge serve"));
  }
}

const std::string& ContestClient::contest_path() {
  if (!contest_path_.empty()) return contest_path_;
  const std::string id = read(server_.get("/api/contests"), [&](const Json& list) {
    const Json::Array contests = list.items();
    if (contests.empty())
      throw UserError(server_.url(), msg("has no contest"), msg("check the address"));
    return contests.front()["id"].text();
  });
  return contest_path_ = "/api/contests/" + percent_encoded(id);
}

void ContestClient::use_password(const std::string& user, const std::string& password) {
  server_.use_password(user, password);
}

bool ContestClient::is_signed_in() {
  return server_.get(contest_path() + "/account").succeeded();
}

std::vector<RemoteProblem> ContestClient::problems() {
  return read(server_.get(contest_path() + "/problems"), [](const Json& list) {
    std::vector<RemoteProblem> problems;
    for (const Json& item : list.items())
      problems.push_back({item["id"].text(), item["label"].text(), item["name"].text()});
    return problems;
  });
}

std::string ContestClient::submit(const RemoteProblem& problem, const Source& source) {
  std::vector<http::Client::Part> parts = {{"problem", problem.id},
                                           {"language", source.language->id}};
  for (const auto& [name, content] : source.files) {
    if (contains(name, "/"))
      throw UserError(name, msg("is in a folder, and a server takes files side by side"),
                      msg("move it beside the source"));
    parts.push_back({"code[]", content.text(), name});
  }
  const std::string path = contest_path() + "/submissions";
  try {
    return read(server_.post_form(path, parts), [](const Json& json) { return json["id"].text(); });
  } catch (const http::Unreachable& error) {
    throw SystemError(
        error.where(), error.cause(),
        msg("it may have arrived; look at {}/submissions before you send it again", server_.url()));
  }
}

std::string ContestClient::page_of(const std::string& submission) const {
  return server_.url() + "/submissions/" + percent_encoded(submission);
}

Result ContestClient::wait_for_result(const std::string& submission,
                                      const OnProgress& on_progress) {
  const std::string path =
      contest_path() + "/submissions/" + percent_encoded(submission) + "/result";
  const auto read_status = [&](const Json& status) -> std::optional<Result> {
    if (status["final"].boolean()) return read_outcome(status["outcome"]);
    on_progress(status["progress"] ? std::optional(read_tally(status["progress"])) : std::nullopt);
    return std::nullopt;
  };
  const Clock::time_point start = Clock::now();
  for (Clock::time_point last_reply = start;;
       pause_for(std::clamp<Duration>(elapsed_since(start) / 10, 50ms, 2s))) {
    try {
      if (auto result = read(server_.get(path), read_status)) return std::move(*result);
      last_reply = Clock::now();
    } catch (const http::Unreachable& error) {
      if (elapsed_since(last_reply) < kMaxOutage) continue;
      throw SystemError(
          error.where(), error.cause(),
          msg("the server has the submission; its verdict will be at {}", page_of(submission)));
    }
  }
}

}  // namespace judge::server
