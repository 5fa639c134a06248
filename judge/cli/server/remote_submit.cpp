#include <fmt/format.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/options.hpp"
#include "cli/prompt.hpp"
#include "cli/server/commands.hpp"
#include "online/client/remote_report.hpp"
#include "online/http/client.hpp"
#include "online/http/form.hpp"
#include "online/http/message.hpp"
#include "result/progress.hpp"

namespace judge::server {
namespace {

using http::JsonInput;
using namespace std::chrono_literals;

// Long enough for the server to be started again.
constexpr Duration kMaxOutage = 2min;

struct RemoteProblem {
  std::string id, label, name;
};

void refuse_local_options(const Arguments& arguments) {
  for (const char* option :
       {"--all", "--input", "--sanitize", "--watch", "--csv", "--reports", "--time-limit",
        "--memory-limit", "--compare", "--tolerance", "--save-settings", "--isolation"}) {
    if (arguments.has(option))
      throw UserError("", msg("{} cannot go with --server, which judges by its own rules", option),
                      msg("leave one of them out"));
  }
  if (arguments.texts("FILE").size() != 1)
    throw UserError("", msg("--server takes one source file"), msg("submit them one at a time"));
}

std::string ask(std::string_view question, bool is_secret) {
  print_err(question);
  termios usual{};
  ::tcgetattr(STDIN_FILENO, &usual);
  termios quiet = usual;
  if (is_secret) quiet.c_lflag = (quiet.c_lflag & ~ECHO) | ECHONL;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
  const std::shared_ptr<void> restore(nullptr,
                                      [&](void*) { ::tcsetattr(STDIN_FILENO, TCSANOW, &usual); });
  return read_line();
}

JsonInput body_of(const http::Reply& reply, const http::Client& server) {
  if (reply.succeeded()) return JsonInput::parse(reply.body);
  if (reply.status >= 500)
    throw http::Unreachable(server.url(), reply.complaint(), msg("try again shortly"));
  throw UserError(server.url(), reply.complaint(),
                  reply.status == 401   ? msg("set JUDGE_USER and JUDGE_PASSWORD, or add to "
                                                "~/.netrc: machine HOST login USER password PASSWORD")
                  : reply.status == 404 ? msg("check that this is the address of a judge serve")
                                        : Message());
}

// Returns the contest's path.
std::string sign_in(http::Client& server) {
  if (!environment("JUDGE_USER").empty())
    server.use_password(environment("JUDGE_USER"), environment("JUDGE_PASSWORD"));
  const std::vector<JsonInput> contests = body_of(server.get("/api/contests"), server).items();
  if (contests.empty())
    throw UserError(server.url(), msg("has no contest"), msg("check the address"));
  std::string path = "/api/contests/" + http::percent_encoded(contests.front()["id"].text());
  if (!server.get(path + "/account").succeeded() && can_ask()) {
    const std::string user = ask("Username: ", false);
    server.use_password(std::string(trim(user)), ask("Password: ", true));
  }
  return path;
}

bool has_word(std::string_view text, const std::string& word) {
  const auto is_apart = [&](std::size_t at, char edge) {
    return at >= text.size() || (is_digit(edge) ? !is_digit(text[at]) : !is_letter(text[at]));
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos && !word.empty();
       at = text.find(word, at + 1)) {
    if (is_apart(at - 1, word.front()) && is_apart(at + word.size(), word.back())) return true;
  }
  return false;
}

// A wrong guess costs a penalty, so only a name that fits one problem alone will do.
RemoteProblem choose_problem(const Invocation& call, const JsonInput& list, const Source& source) {
  std::vector<RemoteProblem> problems;
  std::vector<std::string> choices;
  for (const JsonInput& item : list.items()) {
    const RemoteProblem& added = problems.emplace_back(
        RemoteProblem{item["id"].text(), item["label"].text(), item["name"].text()});
    choices.push_back(fmt::format("-p {} ({})", added.label, added.name));
  }
  if (problems.empty())
    throw UserError("", msg("the server shows no problems yet"),
                    msg("wait for the contest to start"));
  const std::string given = to_lower(call.arguments.text("--problem"));
  const fs::path path = to_lower(resolved(call.arguments.text("FILE")).native());
  if (given.empty() && problems.size() == 1) return problems.front();
  for (const std::string& name :
       given.empty() ? std::vector<std::string>{path.stem(), path.parent_path().filename()}
                     : std::vector{given}) {
    std::vector<RemoteProblem> fitting = problems;
    std::erase_if(fitting, [&](const RemoteProblem& problem) {
      const std::string id = to_lower(problem.id);
      return name != to_lower(problem.label) && name != to_lower(problem.name) &&
             (given.empty() ? !has_word(name, id) : name != id);
    });
    if (fitting.size() == 1) return fitting.front();
  }
  throw UserError(given.empty() ? source.name : "",
                  given.empty() ? msg("its name does not tell which problem it solves")
                                : msg("the server has no problem \"{}\"", given),
                  msg("pass {}", join(choices, " or ")));
}

Outcome follow(http::Client& server, const std::string& path, const RemoteResult& submitted) {
  const Style style = Style::of_stderr();
  ProgressLine line;
  const Clock::time_point start = Clock::now();
  for (Clock::time_point last_heard = start;;
       pause_for(std::clamp<Duration>(elapsed_since(start) / 10, 50ms, 2s))) {
    try {
      const JsonInput status = body_of(server.get(path), server);
      last_heard = Clock::now();
      if (status["final"].boolean()) return read_outcome(status["outcome"]);
      const Tally tally = status["progress"] ? read_tally(status["progress"]) : Tally();
      line.show(status["progress"] ? style.say("Judging") : style.say("Waiting for a worker"),
                tally.runs.size(), tally.tests);
    } catch (const http::Unreachable& error) {
      if (elapsed_since(last_heard) < kMaxOutage) continue;
      throw SystemError(
          error.where(), error.cause(),
          msg("the server has the submission; its verdict will be at {}", submitted.url));
    }
  }
}

RemoteResult submit_and_follow(const Invocation& call, http::Client& server, const Source& source) {
  const std::string contest = sign_in(server);
  const RemoteProblem problem =
      choose_problem(call, body_of(server.get(contest + "/problems"), server), source);
  std::vector<http::Client::Part> parts = {{"problem", problem.id},
                                           {"language", source.language->id}};
  for (const auto& [name, content] : source.files) {
    if (contains(name, "/"))
      throw UserError(name, msg("is in a folder, and a server takes files side by side"),
                      msg("move it beside the source"));
    parts.push_back({"code[]", content.text(), name});
  }
  RemoteResult result{source.name, problem.id, source.language->id};
  try {
    result.id = body_of(server.post_form(contest + "/submissions", parts), server)["id"].text();
  } catch (const http::Unreachable& error) {
    throw SystemError(
        error.where(), error.cause(),
        msg("it may have arrived; look at {}/submissions before you send it again", server.url()));
  }
  result.url = server.url() + "/submissions/" + http::percent_encoded(result.id);
  if (!call.json) {
    const Style style = Style::of_stdout();
    print_out(fmt::format("{} · {} · {} {}\n{}\n\n", style.bold(printable_line(source.name)),
                          printable_line(source.language->name),
                          style.accent(printable_line(problem.label)), printable_line(problem.name),
                          style.dim(printable_line(result.url, 4096))));
  }
  result.outcome = follow(
      server, contest + "/submissions/" + http::percent_encoded(result.id) + "/result", result);
  return result;
}

}  // namespace

ExitCode remote_submit(const Invocation& call) {
  refuse_local_options(call.arguments);
  http::Client server(call.arguments.text("--server"));
  try {
    const RemoteResult result = submit_and_follow(call, server, source_argument(call));
    print_out(call.json ? remote_result_json(result).dump()
                        : format_remote_result(result, Style::of_stdout()));
    const Verdict verdict = result.outcome.summary.verdict;
    return verdict == Verdict::accepted      ? ExitCode::passed
           : verdict == Verdict::judge_error ? ExitCode::judge_error
                                             : ExitCode::rejected;
  } catch (const http::Refusal& fault) {
    throw UserError(server.url(), msg("its reply makes no sense: {}", fault.what()),
                    msg("check that this is the address of a judge serve"));
  }
}

}  // namespace judge::server
