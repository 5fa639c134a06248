#include "cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "cli/options.hpp"

namespace judge {
namespace {

constexpr std::size_t kCommandColumns = 10;
constexpr std::size_t kParameterColumns = 23;

std::string help_line(const std::string& label, std::size_t columns, std::string_view help,
                      const Translator& words) {
  const std::string padding(columns - std::min(columns, display_width(label)), ' ');
  return fmt::format("  {}{} {}\n", label, padding, words.translate(Message(help, {})));
}

std::string help_lines(const std::vector<Parameter>& parameters, const Translator& words) {
  std::string lines;
  for (const Parameter& parameter : parameters) {
    const std::string label =
        fmt::format("{}{}{} {}", parameter.short_name, parameter.short_name.empty() ? "" : ", ",
                    parameter.name, parameter.value_name);
    lines += help_line(label, kParameterColumns, parameter.help, words);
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

std::string general_help(const std::vector<Command>& commands, const Translator& words) {
  std::string lines;
  for (const Command& command : commands) {
    lines += help_line(command.name, kCommandColumns, command.summary, words);
  }
  return fmt::format(
      "{}\n\n{}\n\n{}\n{}\n{}\n{}\n",
      words.say("judge compiles a solution, runs it on a problem's tests in a sandbox, and gives a "
                "verdict."),
      words.say("Usage: {}", "judge COMMAND [OPTIONS]"), words.say("Commands:"), lines,
      words.say(
          "Start with `judge submit solution.cpp`. `judge COMMAND --help` gives the options."),
      words.say(
          "Exit codes: 0 passed, 1 rejected, 2 the call or a file is wrong, 3 judge failed."));
}

std::string help_of(const Command& command, const Translator& words) {
  std::string help = fmt::format("{}.\n\n{}\n\n", words.translate(Message(command.summary, {})),
                                 words.say("Usage: {}", usage_of(command)));
  if (!command.parameters.empty()) help += help_lines(command.parameters, words) + '\n';
  return help + words.say("Every command takes:") + '\n' + help_lines(common_parameters(), words);
}

}  // namespace judge
