#include "cli/parser.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/help.hpp"
#include "cli/options.hpp"

namespace judge {
namespace {

using Kind = Parameter::Kind;

const Command& command_named(const std::string& word, const std::vector<Command>& commands) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == word) return command;
    names.push_back(command.name);
  }
  std::string fix = "start with one of: " + join(names, ", ");
  if (word.starts_with('-')) {
    fix = fmt::format("put options after the command, which is one of: {}", join(names, ", "));
  } else if (const auto match = closest(word, names)) {
    fix = fmt::format("did you mean judge {}?", *match);
  } else if (is_file(word)) {
    fix = fmt::format("did you mean judge submit {}?", word);
  }
  throw UserError("", msg("\"{}\" is not a command", word), fix);
}

[[noreturn]] void refuse_call(const Command& command, const std::string& cause) {
  throw UserError("", cause,
                  msg("call it as {}; judge {} --help says more", usage_of(command), command.name));
}

[[noreturn]] void refuse_extra(const std::string& word, const Command& command,
                               const std::vector<Parameter>& parameters) {
  if (!word.starts_with('-')) refuse_call(command, msg("\"{}\" is one word too many", word));
  const std::string name = word.substr(0, word.find('='));
  const std::string cause = fmt::format("judge {} has no option {}", command.name, name);
  std::vector<std::string> names;
  for (const Parameter& parameter : parameters) {
    if (!parameter.is_operand()) names.push_back(parameter.name);
  }
  if (const auto match = closest(name, names))
    throw UserError("", cause, msg("did you mean {}?", *match));
  throw UserError("", cause, msg("use one of: {}", join(names, ", ")));
}

CLI::Option* declare(CLI::App& app, const Parameter& parameter) {
  const std::string names =
      parameter.short_name.empty() ? parameter.name : parameter.short_name + "," + parameter.name;
  if (parameter.kind == Kind::flag) return app.add_flag(names)->disable_flag_override();
  CLI::Option* option = app.add_option(names)->type_name(parameter.value_name);
  if (parameter.kind == Kind::operands) return option->expected(0, -1)->allow_extra_args();
  return parameter.kind == Kind::option ? option->take_last() : option;
}

ParsedCall parse_arguments(const Command& command, std::vector<std::string> reversed_words) {
  std::vector<Parameter> parameters = command.parameters;
  for (Parameter& common : common_parameters()) parameters.push_back(std::move(common));

  CLI::App app;
  app.allow_extras();
  std::vector<CLI::Option*> options;
  options.reserve(parameters.size());
  for (const Parameter& parameter : parameters) options.push_back(declare(app, parameter));
  try {
    app.parse(reversed_words);
  } catch (const CLI::CallForHelp&) {
    return {.reply = help_of(command)};
  } catch (const CLI::ParseError& error) {
    const std::string message = error.what();
    const bool lacks_value = message.ends_with(" missing");
    refuse_call(command, lacks_value ? msg("{} needs a value", message.substr(0, message.find(':')))
                                     : Message::verbatim(message));
  }
  for (const std::string& extra : app.remaining()) {
    if (extra != "--") refuse_extra(extra, command, parameters);
  }

  ParsedCall call{.command = &command};
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const std::string& name = parameters[i].name;
    const std::vector<std::string>& values = options[i]->results();
    // An unset shell variable must not pass for "use the default".
    if (is_one_of("", values)) refuse_call(command, msg("{} is empty", name));
    if (!values.empty()) {
      call.arguments.set(name, values);
    } else if (parameters[i].kind == Kind::operand) {
      refuse_call(command, msg("{} is missing", name));
    }
  }
  return call;
}

}  // namespace

ParsedCall parse_call(const std::vector<std::string>& words, const std::vector<Command>& commands) {
  if (words.empty()) {
    throw UserError("", msg("no command was given"), msg("try judge submit FILE, or judge --help"));
  }
  if (words.front() == "--version") return {.reply = "judge " JUDGE_VERSION "\n"};
  if (words.front() == "help" && words.size() > 1) {
    return {.reply = help_of(command_named(words[1], commands))};
  }
  if (is_one_of(words.front(), {"help", "--help", "-h"})) return {.reply = general_help(commands)};
  return parse_arguments(command_named(words.front(), commands),
                         {words.rbegin(), words.rend() - 1});
}

}  // namespace judge
