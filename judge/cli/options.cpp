#include "cli/options.hpp"

#include "base/text.hpp"
#include "engine/judging/own_library.hpp"

namespace judge {

using enum Parameter::Kind;

std::vector<Parameter> common_parameters() {
  Parameter isolation{option, "--isolation",
                      message_id("The sandbox to use (default: the strongest that works)"),
                      "LEVEL"};
  for (const Isolation level : isolation_levels()) isolation.choices.push_back(name_of(level));
  isolation.choices.push_back(name_of(Isolation::none));
  return {
      {flag, "--json", message_id("Print one JSON document and nothing else")},
      {option, "--jobs", message_id("Programs to run at once (default: one for each core)"), "N",
       "-j"},
      {flag, "--no-cache", message_id("Neither read nor write the cache")},
      isolation,
      {option, "--root", message_id("The workspace (default: the nearest at or above this folder)"),
       "DIR"},
  };
}

EngineOptions engine_options(const Arguments& arguments) {
  EngineOptions options{.use_cache = !arguments.has("--no-cache"),
                        .root = arguments.text("--root")};
  options.jobs = arguments.integer("--jobs", 1, 1024, Quantity::whole_number).value_or(0);
  if (arguments.has("--isolation")) {
    options.isolation = parse_isolation(arguments.text("--isolation"));
  }
  return options;
}

Parameter time_limit_parameter(std::string_view help) {
  return {option, "--time-limit", help, "SECONDS"};
}

Parameter memory_limit_parameter(std::string_view help) {
  return {option, "--memory-limit", help, "MIB"};
}

LimitOverrides limit_overrides(const Arguments& arguments) {
  LimitOverrides overrides;
  if (const auto seconds = arguments.number("--time-limit", 0.001, 3600, Quantity::seconds)) {
    overrides.time = from_seconds(*seconds);
  }
  if (const auto mib = arguments.integer("--memory-limit", 1, 1 << 20, Quantity::mib)) {
    overrides.memory_bytes = *mib * kMiB;
  }
  return overrides;
}

Parameter compare_parameter(std::string_view help) {
  return {.kind = option,
          .name = "--compare",
          .help = help,
          .value_name = "HOW",
          .choices = comparison_names()};
}

Parameter tolerance_parameter() {
  return {option, "--tolerance",
          message_id("The absolute or relative error allowed in numbers, such as 1e-6"), "ERROR"};
}

JudgeSettings given_settings(const Arguments& arguments) {
  const LimitOverrides limits = limit_overrides(arguments);
  JudgeSettings settings{.time = limits.time,
                         .compare = arguments.choice("--compare", comparison_names()),
                         .tolerance = arguments.number("--tolerance", 0, 1, Quantity::tolerance)};
  if (limits.memory_bytes) settings.memory_mib = *limits.memory_bytes / kMiB;
  return settings;
}

Parameter problems_parameter() {
  return {
      operands, "PROBLEM",
      message_id("Ids or package folders; by default the current package, or the whole workspace")};
}

Parameter language_parameter() {
  return {option, "--language",
          message_id("Such as cpp17, java or pypy (default: by the file's extension)"), "ID"};
}

Parameter include_parameter() {
  return {.kind = option,
          .name = "--include",
          .help = message_id("A folder of your own headers or Python modules; may be repeated"),
          .value_name = "DIR",
          .repeats = true};
}

std::vector<fs::path> include_folders(const Arguments& arguments) {
  const std::vector<std::string> given = arguments.texts("--include");
  std::vector<fs::path> folders(given.begin(), given.end());
  for (const std::string& folder : split(environment("JUDGE_INCLUDE"), ':')) {
    if (!folder.empty()) folders.emplace_back(folder);
  }
  return folders;
}

Library library_argument(const Invocation& call, std::vector<fs::path> submissions) {
  const Arguments& arguments = call.arguments;
  return own_library(call.engine,
                     {.folders = include_folders(arguments),
                      .problem = arguments.has("--server") ? "" : arguments.text("--problem"),
                      .submissions = std::move(submissions)});
}

void add_library(const Arguments& arguments, const Library& library, Source& source,
                 const fs::path& place) {
  const bool is_given = arguments.has("--include");
  const bool is_used = library.add_to(source, place);
  if (arguments.has("--server") && (is_given || is_used)) {
    throw UserError(source.name,
                    msg("a server takes no library, from --include or from JUDGE_INCLUDE"),
                    msg("paste what the source needs into it, and leave out --include"));
  }
  if (is_given && !Library::serves(*source.language)) {
    source.notes.push_back({msg("--include does nothing for {}", source.language->name)});
  }
}

Source source_argument(const Invocation& call, const Library& library) {
  const std::string file = call.arguments.text("FILE");
  const std::string language = call.arguments.text("--language");
  const Languages& languages = call.engine.languages();
  Source source = file == "-" ? read_source_from_stdin(languages, language)
                              : read_source(file, languages, language);
  add_library(call.arguments, library, source, file);
  return source;
}

Source source_argument(const Invocation& call) {
  return source_argument(call, library_argument(call));
}

}  // namespace judge
