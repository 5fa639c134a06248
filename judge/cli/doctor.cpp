#include "cli/command.hpp"
#include "report/doctor_report.hpp"

namespace judge {
namespace {

ExitCode doctor(const Invocation& call) {
  const Checkup checkup = check_machine(call.engine);
  print_out(call.json ? checkup_json(checkup).dump() : format_checkup(checkup, Style::of_stdout()));
  return checkup.isolation ? ExitCode::passed : ExitCode::judge_error;
}

}  // namespace

Command doctor_command() {
  return {"doctor", "Show this machine's sandbox and languages, and how to get more", {}, doctor};
}

}  // namespace judge
