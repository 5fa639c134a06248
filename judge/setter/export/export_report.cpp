#include "setter/export/export_report.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"

namespace judge {

std::string format_export(const fs::path& path, const std::vector<Package>& packages,
                          const Translator& words) {
  std::string text;
  for (const Package& package : packages) {
    text += fmt::format("{}: {}, {}, {}\n", printable_line(package.id), package.version(),
                        words.translate(plural(package.tests, "{} test", "{} tests")),
                        words.say("time limit {}", format_duration(package.time_limit)));
    for (const ExportNote& note : package.notes) {
      text += fmt::format("  {} {}: {}\n", words.say("note:"), printable_line(note.part),
                          printable_line(words.translate(note.message), 4096));
    }
  }
  std::set<std::string> said;
  for (const Package& package : packages) {
    const std::string systems = join(package.systems(), ", ");
    if (!said.insert(package.version()).second) continue;
    text += words.say("These read it as it is meant ({}): {}.", package.version(), systems) + '\n';
  }
  if (packages.front().target == Target::any)
    text += words.say("For DOMjudge or Kattis, add --for domjudge or --for kattis.") + '\n';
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
                                     {"format", package.version()},
                                     {"time_limit", to_seconds(package.time_limit)},
                                     {"tests", package.tests},
                                     {"label", text_or_null(package.listing.label)},
                                     {"systems", package.systems()},
                                     {"notes", notes}}));
  }
  return Json::object({{"output", display_path(path)}, {"problems", problems}});
}

}  // namespace judge
