#include <termios.h>
#include <unistd.h>

#include "base/scope_exit.hpp"
#include "base/text.hpp"
#include "cli/options.hpp"
#include "cli/prompt.hpp"
#include "cli/server/commands.hpp"
#include "online/client/contest_client.hpp"
#include "online/client/remote_report.hpp"
#include "result/progress.hpp"

namespace judge::server {
namespace {

void refuse_local_options(const Arguments& arguments) {
  for (const char* option :
       {"--all", "--input", "--sanitize", "--watch", "--csv", "--reports", "--roster", "--column",
        "--similarity", "--handout", "--jsonl", "--resume", "--time-limit", "--memory-limit",
        "--compare", "--tolerance", "--save-settings", "--isolation"}) {
    if (arguments.has(option))
      throw UserError("", msg("{} cannot go with --server, which judges by its own rules", option),
                      msg("leave one of them out"));
  }
  if (arguments.texts("FILE").size() != 1)
    throw UserError("", msg("--server takes one source file"), msg("submit them one at a time"));
}

std::string read_password() {
  termios usual{};
  ::tcgetattr(STDIN_FILENO, &usual);
  termios quiet = usual;
  quiet.c_lflag = (quiet.c_lflag & ~ECHO) | ECHONL;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
  const ScopeExit restore([&] { ::tcsetattr(STDIN_FILENO, TCSANOW, &usual); });
  return read_line();
}

void sign_in(ContestClient& client) {
  if (!environment("JUDGE_USER").empty())
    client.use_password(environment("JUDGE_USER"), environment("JUDGE_PASSWORD"));
  if (client.is_signed_in() || !can_ask()) return;
  const Style style = Style::of_stderr();
  print_err(style.say("Username") + ": ");
  const std::string user(trim(read_line()));
  print_err(style.say("Password") + ": ");
  client.use_password(user, read_password());
}

Result wait_with_progress(ContestClient& client, const std::string& submission) {
  ProgressLine line;
  return client.wait_for_result(submission, [&](const std::optional<Result>& so_far) {
    so_far ? line.show(msg("Judging"), so_far->tests.size(), so_far->test_count)
           : line.show(msg("Waiting for a worker"), 0, 0);
  });
}

}  // namespace

ExitCode remote_submit(const Invocation& call) {
  refuse_local_options(call.arguments);
  ContestClient client(call.arguments.text("--server"));
  const Source source = source_argument(call);
  sign_in(client);
  const RemoteProblem problem = choose_problem(client.problems(), call.arguments.text("--problem"),
                                               resolved(call.arguments.text("FILE")));
  const std::string id = client.submit(problem, source);
  const RemoteSubmission submission{source, problem, id, client.page_of(id)};
  if (!call.json) print_out(format_remote_heading(submission, Style::of_stdout()));

  const Result result = wait_with_progress(client, id);
  print_out(call.json ? remote_result_json(submission, result).dump()
                      : format_remote_result(result, Style::of_stdout()));
  const Verdict verdict = result.verdict;
  return verdict == Verdict::accepted      ? ExitCode::passed
         : verdict == Verdict::judge_error ? ExitCode::judge_error
                                           : ExitCode::rejected;
}

}  // namespace judge::server
