#include "contestant/doctor/doctor_report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxLineLength = 4096;

// The lines after it give each level's obstacle, which has a row of its own here.
std::string headline_of(const Message& failure, const Translator& words) {
  return split_lines(words.translate(failure)).at(0);
}

std::string format_sandbox(const MachineCheck& machine, const Style& style) {
  std::string text = style.bold(style.say("Sandbox")) + "  ";
  text += machine.isolation
              ? fmt::format("{}: {}\n\n", style.good(name_of(*machine.isolation)),
                            style.translate(summary_of(*machine.isolation)))
              : style.bad(printable_line(headline_of(machine.failure, style))) + "\n\n";
  for (const LevelTrial& trial : machine.levels) {
    text += fmt::format(
        "  {} {:<10}  {}\n", trial.obstacle ? style.bad("✗") : style.good("✓"),
        name_of(trial.level),
        style.dim(printable_line(style.translate(trial.obstacle.value_or(msg("works"))))));
  }
  if (machine.isolation) {
    text += "\n  " + style.say("At this level") + '\n';
    for (const Message& weakness : weaknesses_of(*machine.isolation)) {
      text += "  - " + style.translate(weakness) + "\n";
    }
  }
  if (!machine.remedies.empty()) text += "\n  " + style.say("For a stronger level") + '\n';
  for (const Remedy& remedy : machine.remedies) {
    text += "  - " + style.translate(remedy.what) + (remedy.command.empty() ? "\n" : ":\n");
    if (remedy.command.empty()) continue;
    text += "      " + style.accent(printable_line(remedy.command, kMaxLineLength)) + "\n";
  }
  return text;
}

std::string format_languages(const MachineCheck& machine, const Style& style) {
  std::vector<std::vector<std::string>> rows = {
      {style.say("Languages"), style.say("Id"), style.say("Tool")}};
  for (const LanguageStatus& status : machine.languages) {
    const bool found = !status.tool.empty();
    rows.push_back({(found ? "  ✓ " : "  ✗ ") + printable_line(status.language->name),
                    printable_line(status.language->id),
                    printable_line(found ? status.tool.native() : style.translate(status.fix))});
  }
  return format_table(rows, "lll", style);
}

}  // namespace

std::string format_machine_check(const MachineCheck& machine, const Style& style) {
  return format_sandbox(machine, style) + '\n' + format_languages(machine, style);
}

Json machine_check_json(const MachineCheck& machine) {
  Json::Array levels;
  for (const LevelTrial& trial : machine.levels) {
    levels.push_back(Json::object({{"name", name_of(trial.level)},
                                   {"works", !trial.obstacle},
                                   {"obstacle", trial.obstacle}}));
  }
  Json::Array remedies;
  for (const Remedy& remedy : machine.remedies) {
    remedies.push_back(
        Json::object({{"what", remedy.what}, {"command", text_or_null(remedy.command)}}));
  }
  Json::Array languages;
  for (const LanguageStatus& status : machine.languages) {
    languages.push_back(Json::object({{"id", status.language->id},
                                      {"name", status.language->name},
                                      {"installed", !status.tool.empty()},
                                      {"tool", text_or_null(status.tool.native())},
                                      {"fix", text_or_null(status.fix.english())}}));
  }
  const std::optional<Isolation>& level = machine.isolation;
  Json json = Json::object({{"isolation", level ? Json(name_of(*level)) : Json()},
                            {"levels", levels},
                            {"weaknesses", level ? weaknesses_of(*level) : std::vector<Message>()},
                            {"remedies", remedies},
                            {"languages", languages}});
  if (!level) json.add("error", headline_of(machine.failure, Translator()));
  return json;
}

}  // namespace judge
