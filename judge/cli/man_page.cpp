#include "cli/man_page.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/help.hpp"

namespace judge {
namespace {

// Left alone, roff prints these as typographic marks, which a shell does not take.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";  // a line that starts with a dot would be a request
  for (const char c : text) {
    switch (c) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      case '"':
        escaped += "\\(dq";
        break;
      case '`':
        escaped += "\\(ga";
        break;
      case '~':
        escaped += "\\(ti";
        break;
      default:
        escaped += c;
    }
  }
  return escaped;
}

std::string label_of(const Parameter& parameter) {
  if (parameter.is_operand()) return fmt::format("\\fI{}\\fR", roff(parameter.name));
  std::string label = fmt::format("\\fB{}\\fR", roff(parameter.name));
  if (!parameter.short_name.empty()) {
    label = fmt::format("\\fB{}\\fR, {}", roff(parameter.short_name), label);
  }
  if (!parameter.value_name.empty())
    label += fmt::format(" \\fI{}\\fR", roff(parameter.value_name));
  return label;
}

}  // namespace

std::string man_parameters(const std::vector<Parameter>& parameters) {
  std::string text;
  for (const Parameter& parameter : parameters) {
    text += fmt::format(".TP\n{}\n{}.\n", label_of(parameter), roff(parameter.help));
    if (!parameter.choices.empty()) {
      text += fmt::format("One of: {}.\n", roff(join(parameter.choices, ", ")));
    }
  }
  return text;
}

std::string man_commands(const std::vector<Command>& commands) {
  std::string text;
  for (const Command& command : commands) {
    text += fmt::format(".SS \"{}\"\n{}.\n{}", roff(usage_of(command)), roff(command.summary),
                        man_parameters(command.parameters));
  }
  return text;
}

}  // namespace judge
