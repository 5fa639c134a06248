#include "cli/command.hpp"
#include "contestant/doctor/doctor_report.hpp"

namespace judge {
namespace {

ExitCode doctor(const Invocation& call) {
  const MachineCheck machine = check_machine(call.engine);
  print_out(call.json ? machine_check_json(machine).dump()
                      : format_machine_check(machine, Style::of_stdout()));
  return machine.isolation ? ExitCode::passed : ExitCode::judge_error;
}

}  // namespace

Command doctor_command() {
  return {"doctor",
          message_id("Show this machine's sandbox and languages, and how to get more"),
          {},
          doctor};
}

}  // namespace judge
