#include "report/doctor_report.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "report/common.hpp"

namespace judge {
namespace {

constexpr std::size_t kLongestLine = 4096;

std::string format_sandbox(const Checkup& checkup, const Style& style) {
  std::string text = style.bold("Sandbox") + "  ";
  text += checkup.isolation ? fmt::format("{}: {}\n\n", style.good(name_of(*checkup.isolation)),
                                          summary_of(*checkup.isolation))
                            : style.bad(printable_line(checkup.failure)) + "\n\n";
  for (const LevelTrial& trial : checkup.levels) {
    text += fmt::format("  {} {:<10}  {}\n", trial.obstacle ? style.bad("✗") : style.good("✓"),
                        name_of(trial.level),
                        style.dim(printable_line(trial.obstacle.value_or("works"))));
  }
  if (checkup.isolation) {
    text += "\n  At this level\n";
    for (const std::string& weakness : weaknesses_of(*checkup.isolation)) {
      text += "  - " + weakness + "\n";
    }
  }
  if (!checkup.remedies.empty()) text += "\n  For a stronger level\n";
  for (const Remedy& remedy : checkup.remedies) {
    text += "  - " + remedy.what + (remedy.command.empty() ? "\n" : ":\n");
    if (remedy.command.empty()) continue;
    text += "      " + style.accent(printable_line(remedy.command, kLongestLine)) + "\n";
  }
  return text;
}

std::string format_languages(const Checkup& checkup, const Style& style) {
  std::vector<std::vector<std::string>> rows = {{"Languages", "Id", "Tool"}};
  for (const LanguageStatus& status : checkup.languages) {
    const bool found = !status.tool.empty();
    rows.push_back({(found ? "  ✓ " : "  ✗ ") + printable_line(status.language->name),
                    printable_line(status.language->id),
                    printable_line(found ? status.tool.native() : status.fix)});
  }
  return format_table(rows, "lll", style);
}

}  // namespace

std::string format_checkup(const Checkup& checkup, const Style& style) {
  return format_sandbox(checkup, style) + '\n' + format_languages(checkup, style);
}

Json checkup_json(const Checkup& checkup) {
  Json::Array levels;
  for (const LevelTrial& trial : checkup.levels) {
    levels.push_back(Json::object({{"name", name_of(trial.level)},
                                   {"works", !trial.obstacle},
                                   {"obstacle", trial.obstacle}}));
  }
  Json::Array remedies;
  for (const Remedy& remedy : checkup.remedies) {
    remedies.push_back(
        Json::object({{"what", remedy.what}, {"command", text_or_null(remedy.command)}}));
  }
  Json::Array languages;
  for (const LanguageStatus& status : checkup.languages) {
    languages.push_back(Json::object({{"id", status.language->id},
                                      {"name", status.language->name},
                                      {"installed", !status.tool.empty()},
                                      {"tool", text_or_null(status.tool.native())},
                                      {"fix", text_or_null(status.fix)}}));
  }
  const std::optional<Isolation>& level = checkup.isolation;
  Json json =
      Json::object({{"isolation", level ? Json(name_of(*level)) : Json()},
                    {"levels", levels},
                    {"weaknesses", level ? weaknesses_of(*level) : std::vector<std::string>()},
                    {"remedies", remedies},
                    {"languages", languages}});
  if (!level) json.add("error", checkup.failure);
  return json;
}

}  // namespace judge
