// judge-server: judge replaces itself with this for the commands that need the network.

#include "cli/program.hpp"
#include "cli/server/commands.hpp"

namespace judge {
namespace {

Command run_by(ExitCode (*run)(const Invocation&), Command command) {
  command.run = run;
  return command;
}

std::vector<Command> commands() {
  return {run_by(server::serve, serve_command()), run_by(server::worker, worker_command()),
          run_by(server::backup, backup_command()), submit_command_with(server::remote_submit)};
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) {
  return judge::run_program(argc, argv, judge::commands);
}
