#include "cli/shell_completion.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/options.hpp"

namespace judge {
namespace {

using Kind = Parameter::Kind;

// How each shell's template is told to complete a value.
struct Completer {
  std::string bash;
  std::string zsh;
};

const std::string& value_name_of(const Parameter& parameter) {
  return parameter.is_operand() ? parameter.name : parameter.value_name;
}

Completer completer_of(const Parameter& parameter) {
  if (parameter.kind == Kind::flag) return {"flag", ""};
  if (!parameter.choices.empty()) {
    const std::string choices = join(parameter.choices, " ");
    return {"choice " + choices, "(" + choices + ")"};
  }
  if (parameter.name == language_parameter().name) return {"language", "_judge_languages"};
  const std::string& value = value_name_of(parameter);
  if (value == "PROBLEM") return {"problem", "_judge_problems"};
  if (value == "DIR") return {"folder", "_files -/"};
  if (is_one_of(value, {"FILE", "INPUT", "PATH"})) return {"file", "_files"};
  // For an operand, a mere hint would keep zsh from offering the options.
  return {"text", parameter.is_operand() ? "()" : " "};
}

std::vector<Parameter> parameters_of(const Command& command) {
  std::vector<Parameter> parameters = command.parameters;
  for (Parameter& common : common_parameters()) parameters.push_back(std::move(common));
  parameters.push_back({Kind::flag, "--help", "Describe this command", "", "-h"});
  return parameters;
}

std::vector<std::string> names_of(const Parameter& option) {
  if (option.short_name.empty()) return {option.name};
  return {option.name, option.short_name};
}

std::string shell_quoted(std::string_view text) {
  return "'" + replace_all(text, "'", "'\\''") + "'";
}

// These delimit the fields of a specification for _arguments.
std::string zsh_field(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '\\' || c == '[' || c == ']' || c == ':') escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::vector<std::string> zsh_specifications(const Parameter& parameter) {
  const std::string value =
      fmt::format(":{}:{}", zsh_field(value_name_of(parameter)), completer_of(parameter).zsh);
  if (parameter.is_operand()) return {parameter.kind == Kind::operands ? "*" + value : value};

  const std::vector<std::string> names = names_of(parameter);
  const bool takes_value = parameter.kind == Kind::option;
  const std::string rule = parameter.repeats ? "*" : '(' + join(names, " ") + ')';
  std::vector<std::string> specifications;
  for (const std::string& name : names) {
    const char* joiner = name.starts_with("--") ? "=" : "+";
    specifications.push_back(fmt::format("{}{}{}[{}]{}", rule, name, takes_value ? joiner : "",
                                         zsh_field(parameter.help), takes_value ? value : ""));
  }
  return specifications;
}

}  // namespace

std::string bash_commands(const std::vector<Command>& commands) {
  std::string text;
  for (const Command& command : commands) {
    std::vector<std::string> options;
    std::vector<std::string> operands;
    for (const Parameter& parameter : parameters_of(command)) {
      const std::string completer = shell_quoted(completer_of(parameter).bash);
      if (parameter.is_operand()) {
        operands.push_back(parameter.kind == Kind::operands ? completer + " ..." : completer);
        continue;
      }
      for (const std::string& name : names_of(parameter)) {
        options.push_back(fmt::format("        [{}]={}\n", name, completer));
      }
    }
    text += fmt::format("    {})\n      operands=({})\n      options=(\n{}      ) ;;\n",
                        command.name, join(operands, " "), join(options, ""));
  }
  return text;
}

std::string zsh_commands(const std::vector<Command>& commands) {
  std::string text;
  for (const Command& command : commands) {
    text += fmt::format("    {})\n      _arguments -S", command.name);
    for (const Parameter& parameter : parameters_of(command)) {
      for (const std::string& specification : zsh_specifications(parameter)) {
        text += " \\\n        " + shell_quoted(specification);
      }
    }
    text += " ;;\n";
  }
  return text;
}

std::string zsh_summaries(const std::vector<Command>& commands) {
  std::string text;
  for (const Command& command : commands) {
    text += "    " + shell_quoted(fmt::format("{}:{}", command.name, command.summary)) + "\n";
  }
  return text;
}

}  // namespace judge
