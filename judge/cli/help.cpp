#include "cli/help.hpp"

#include <fmt/format.h>

#include "cli/options.hpp"

namespace judge {
namespace {

std::string help_lines(const std::vector<Parameter>& parameters) {
  std::string lines;
  for (const Parameter& parameter : parameters) {
    const std::string label =
        fmt::format("{}{}{} {}", parameter.short_name, parameter.short_name.empty() ? "" : ", ",
                    parameter.name, parameter.value_name);
    lines += fmt::format("  {:<23} {}\n", label, parameter.help);
  }
  return lines;
}

}  // namespace

std::string usage_of(const Command& command) {
  std::string usage = "judge " + command.name;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.kind == Parameter::Kind::operand) usage += " " + parameter.name;
    if (parameter.kind == Parameter::Kind::operands) usage += " [" + parameter.name + "...]";
  }
  return usage + " [OPTIONS]";
}

std::string general_help(const std::vector<Command>& commands) {
  std::string help =
      "judge compiles a solution, runs it on a problem's tests in a sandbox, and gives a verdict.\n"
      "\nUsage: judge COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : commands) {
    help += fmt::format("  {:<10} {}\n", command.name, command.summary);
  }
  return help +
         "\nStart with `judge submit solution.cpp`. `judge COMMAND --help` gives the options.\n"
         "Exit codes: 0 passed, 1 rejected, 2 the call or a file is wrong, 3 judge failed.\n";
}

std::string help_of(const Command& command) {
  std::string help = fmt::format("{}.\n\nUsage: {}\n\n", command.summary, usage_of(command));
  if (!command.parameters.empty()) help += help_lines(command.parameters) + '\n';
  return help + "Every command takes:\n" + help_lines(common_parameters());
}

}  // namespace judge
