#include <unistd.h>

#include "base/installation.hpp"
#include "cli/command.hpp"

namespace judge {
namespace {

using enum Parameter::Kind;

Parameter data_parameter() {
  return {option, "--data",
          message_id("The server's folder (default: in .judge-data, beside the contest)"), "DIR"};
}

Parameter contest_parameter() {
  return {option, "--contest",
          message_id("The contest's description (default: contest.yaml, if there is one)"), "FILE"};
}

Parameter practice_parameter() {
  return {flag, "--practice", message_id("Ignore contest.yaml")};
}

Parameter nats_parameter() {
  return {option, "--nats",
          message_id("The broker, as nats://USER:PASSWORD@HOST:4222 (default: $JUDGE_NATS_URL)"),
          "URL"};
}

}  // namespace

ExitCode hand_over_to_server(const Invocation& call) {
  const std::string program = sandbox_helper_path().replace_filename("judge-server");
  std::vector<char*> arguments = {const_cast<char*>(program.c_str())};
  for (const std::string& word : call.words) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  ::execv(program.c_str(), arguments.data());
  if (errno == ENOENT) {
    throw SystemError(program, msg("the online judge has not been built"),
                      msg("run scripts/set-up, or configure with -DJUDGE_SERVER=ON"));
  }
  throw SystemError(program, msg("cannot be started: {}", errno_message(errno)),
                    msg("build or install judge again"));
}

Command serve_command() {
  return {
      "serve",
      message_id("Run an online judge, for practice or for a contest"),
      {{option, "--listen", message_id("Where to listen (default: 127.0.0.1:8080)"), "HOST:PORT"},
       data_parameter(),
       contest_parameter(),
       practice_parameter(),
       nats_parameter(),
       {option, "--languages",
        message_id("Those to offer, as in c,cpp,java (default: all that are installed)"), "IDS"},
       {option, "--submission-rate",
        message_id("The most submissions an account may make in a minute (default: 20)"), "N"},
       {flag, "--new-admin",
        message_id("Print a link that creates an admin, even if there is one")}},
      hand_over_to_server,
      true};
}

Command worker_command() {
  return {
      "worker",
      message_id("Judge submissions for a server that runs with --nats"),
      {{option, "--server", message_id("The server's address (default: $JUDGE_SERVER)"), "URL"},
       nats_parameter(),
       {option, "--token-file",
        message_id("The server's worker-token, or a copy (default: $JUDGE_WORKER_TOKEN)"), "FILE"}},
      hand_over_to_server,
      true};
}

Command backup_command() {
  return {"backup",
          message_id("Copy the server's database, also while it runs"),
          {{operand, "FILE", message_id("The copy, which must not exist yet")},
           data_parameter(),
           contest_parameter(),
           practice_parameter()},
          hand_over_to_server};
}

}  // namespace judge
