#include "setter/export/export_report.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace judge {

std::string format_export(const fs::path& path, const std::vector<Package>& packages,
                          const Translator& words) {
  std::string text;
  for (const Package& package : packages) {
    text += fmt::format("{}: {}, {}, {}\n", printable_line(package.id), format_name(package.format),
                        words.translate(plural(package.tests, "{} test", "{} tests")),
                        words.say("time limit {}", format_duration(package.time_limit)));
    for (const ExportNote& note : package.notes) {
      text += fmt::format("  {} {}: {}\n", words.say("note:"), printable_line(note.part),
                          printable_line(words.translate(note.message), 4096));
    }
  }
  // Numbered, since "Wrote {}" is the id for a file, and this may be a folder.
  return text + words.say("Wrote {0}", printable(display_path(path))) + '\n';
}

Json export_json(const fs::path& path, const std::vector<Package>& packages) {
  Json::Array problems;
  for (const Package& package : packages) {
    Json::Array notes;
    for (const ExportNote& note : package.notes) {
      notes.push_back(Json::object({{"part", note.part}, {"message", note.message}}));
    }
    problems.push_back(Json::object({{"problem", package.id},
                                     {"format", format_name(package.format)},
                                     {"time_limit", to_seconds(package.time_limit)},
                                     {"tests", package.tests},
                                     {"notes", notes}}));
  }
  return Json::object({{"output", display_path(path)}, {"problems", problems}});
}

}  // namespace judge
