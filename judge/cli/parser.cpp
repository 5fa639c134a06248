#include "cli/parser.hpp"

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
  Message fix = msg("start with one of: {}", join(names, ", "));
  if (word.starts_with('-')) {
    fix = msg("put options after the command, which is one of: {}", join(names, ", "));
  } else if (const auto match = closest(word, names)) {
    fix = msg("did you mean judge {}?", *match);
  } else if (is_file(word)) {
    fix = msg("did you mean judge submit {}?", word);
  }
  throw UserError("", msg("\"{}\" is not a command", word), fix);
}

[[noreturn]] void refuse_call(const Command& command, const Message& cause) {
  throw UserError("", cause,
                  msg("call it as {}; judge {} --help says more", usage_of(command), command.name));
}

[[noreturn]] void refuse_extra(const std::string& word, const Command& command,
                               const std::vector<Parameter>& parameters) {
  if (!word.starts_with('-')) refuse_call(command, msg("\"{}\" is one word too many", word));
  const std::string name = word.substr(0, word.find('='));
  const Message cause = msg("judge {} has no option {}", command.name, name);
  std::vector<std::string> names;
  for (const Parameter& parameter : parameters) {
    if (!parameter.is_operand()) names.push_back(parameter.name);
  }
  if (const auto match = closest(name, names))
    throw UserError("", cause, msg("did you mean {}?", *match));
  throw UserError("", cause, msg("use one of: {}", join(names, ", ")));
}

// An option that lacks its value, or a flag that has one.
[[noreturn]] void refuse_value(const std::string& word, const Command& command,
                               const std::vector<Parameter>& parameters) {
  const std::string name = word.substr(0, word.find('='));
  const auto parameter = std::ranges::find_if(
      parameters, [&](const Parameter& one) { return one.name == name || one.short_name == name; });
  if (parameter == parameters.end()) refuse_extra(word, command, parameters);
  refuse_call(command, parameter->kind == Kind::flag ? msg("{} takes no value", parameter->name)
                                                     : msg("{} needs a value", parameter->name));
}

CLI::Option* declare(CLI::App& app, const Parameter& parameter) {
  const std::string names =
      parameter.short_name.empty() ? parameter.name : parameter.short_name + "," + parameter.name;
  if (parameter.kind == Kind::flag) return app.add_flag(names)->disable_flag_override();
  CLI::Option* option = app.add_option(names)->type_name(parameter.value_name);
  if (parameter.kind == Kind::operands) return option->expected(0, -1)->allow_extra_args();
  if (parameter.repeats) return option->take_all();
  return parameter.kind == Kind::option ? option->take_last() : option;
}

ParsedCall parse_arguments(const Command& command, const std::vector<std::string>& words,
                           std::string_view language) {
  std::vector<Parameter> parameters = command.parameters;
  for (Parameter& common : common_parameters()) parameters.push_back(std::move(common));

  CLI::App app;
  app.allow_extras();
  std::vector<CLI::Option*> options;
  options.reserve(parameters.size());
  for (const Parameter& parameter : parameters) options.push_back(declare(app, parameter));
  // CLI11 takes the words from the end of this, so what is left tells where it stopped.
  std::vector<std::string> unread(words.rbegin(), words.rend() - 1);
  try {
    app.parse(unread);
  } catch (const CLI::CallForHelp&) {
    return {.reply = help_of(command, Translator(language))};
  } catch (const CLI::ArgumentMismatch&) {
    refuse_value(words.at(words.size() - unread.size() - 1), command, parameters);
  } catch (const CLI::ParseError& error) {
    refuse_call(command, Message::verbatim(error.what()));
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

ParsedCall parse_call(const std::vector<std::string>& words, const std::vector<Command>& commands,
                      std::string_view language) {
  if (words.empty()) {
    throw UserError("", msg("no command was given"), msg("try judge submit FILE, or judge --help"));
  }
  if (words.front() == "--version") return {.reply = "judge " JUDGE_VERSION "\n"};
  if (words.front() == "help" && words.size() > 1) {
    return {.reply = help_of(command_named(words[1], commands), Translator(language))};
  }
  if (is_one_of(words.front(), {"help", "--help", "-h"})) {
    return {.reply = general_help(commands, Translator(language))};
  }
  return parse_arguments(command_named(words.front(), commands), words, language);
}

}  // namespace judge
