#include "cli/program.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <exception>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "cli/manuals.hpp"
#include "cli/options.hpp"
#include "cli/parser.hpp"
#include "result/common.hpp"
#include "result/terminal.hpp"
#include "result/translator.hpp"

namespace judge {
namespace {

using Words = std::vector<std::string>;

// Otherwise the next file opened would take a closed stream's number, and be written to.
void open_missing_standard_streams() {
  for (int fd = 0; fd <= STDERR_FILENO; ++fd) {
    if (::fcntl(fd, F_GETFD) < 0 && ::open("/dev/null", O_RDWR) != fd) {
      throw_errno(msg("cannot open"), "/dev/null");
    }
  }
}

// Read from the bare words, since a call that cannot be parsed still gets its error as JSON.
bool wants_json(const Words& words) {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, "--json") != end;
}

void report_error(const Error& error, bool json) {
  print_err(format_error(error, Style::of_stderr()));
  if (!json) return;
  try {
    print_out(Json::object({{"error", error.what()}}).dump());
  } catch (const SystemError& unwritable) {
    if (unwritable.cause() != error.cause()) report_error(unwritable, false);
  }
}

int run_command_line(const Words& words, const std::vector<Command>& commands) {
  if (run_manuals_command(words, commands)) return 0;
  const ParsedCall call = parse_call(words, commands, user_language());
  if (call.command == nullptr) {
    print_out(call.reply);
    return 0;
  }
  Engine engine(engine_options(call.arguments));
  try {
    const ExitCode code =
        call.command->run({call.arguments, call.arguments.has("--json"), engine, words});
    throw_if_interrupted();
    return static_cast<int>(code);
  } catch (const Interrupted&) {
    if (!call.command->runs_until_stopped) throw;
    return 0;
  }
}

int run_reporting_errors(const Words& words, const std::vector<Command>& commands) {
  const auto fail = [&](const Error& error, ExitCode code) {
    throw_if_interrupted();
    report_error(error, wants_json(words));
    return static_cast<int>(code);
  };
  try {
    open_missing_standard_streams();
    install_signal_handlers();
    if (!words.empty() && words.front() == kHeaderBuilderCommand) {
      return run_header_builder({words.begin() + 1, words.end()});
    }
    return run_command_line(words, commands);
  } catch (const UserError& error) {
    return fail(error, ExitCode::user_error);
  } catch (const Error& error) {
    return fail(error, ExitCode::judge_error);
  } catch (const std::exception& error) {
    return fail(Error("", Message::verbatim(error.what())), ExitCode::judge_error);
  }
}

}  // namespace

int run_program(int argc, char** argv, std::vector<Command> (*commands)()) {
  try {
    return run_reporting_errors({argv + 1, argv + argc}, commands());
  } catch (const Interrupted& interrupted) {
    // Everything is cleaned up by now. Dying of the signal tells a shell to stop its loop too.
    std::signal(interrupted.signal, SIG_DFL);
    std::raise(interrupted.signal);
    return 128 + interrupted.signal;
  } catch (...) {
    return static_cast<int>(ExitCode::judge_error);
  }
}

}  // namespace judge
