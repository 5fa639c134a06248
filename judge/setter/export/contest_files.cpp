#include "setter/export/contest_files.hpp"

#include <fmt/format.h>

#include "engine/problem/contest_times.hpp"
#include "setter/export/parts.hpp"

namespace judge {
namespace {

using packaging::yaml_text;

std::string problem_list(const std::vector<Package>& packages) {
  std::string text;
  for (const Package& package : packages) {
    const ListedProblem& listing = package.listing;
    text += "- id: " + yaml_text(package.id) + '\n';
    for (const auto& [key, value] : {std::pair("label", listing.label),
                                     {"name", package.name},
                                     {"color", listing.color},
                                     {"rgb", listing.rgb}}) {
      if (!value.empty()) text += fmt::format("  {}: {}\n", key, yaml_text(value));
    }
    text += fmt::format("  time_limit: {}\n", to_seconds(package.time_limit));
  }
  return text;
}

std::string contest_settings(const Programme& programme) {
  const Yaml& root = programme.contest;
  const std::string id = root["id"].text_or(packaging::portable_path(programme.title));
  std::string text = fmt::format("id: {}\nname: {}\n", yaml_text(id),
                                 yaml_text(root["name"].text_or(programme.title)));
  if (root["formal_name"]) text += "formal_name: " + yaml_text(programme.title) + '\n';
  // A setter may have no date yet.
  if (!root["start"] && !root["start_time"]) return text;
  const ContestTimes times = read_contest_times(root);
  text += fmt::format("start_time: {}\nduration: {}\npenalty_time: {}\n",
                      yaml_text(format_instant(times.start)), yaml_text(format_span(times.length)),
                      times.penalty.count());
  if (times.freeze > Span())
    text += "scoreboard_freeze_duration: " + yaml_text(format_span(times.freeze)) + '\n';
  return text;
}

}  // namespace

PackageFiles contest_files(const std::vector<Package>& packages, const Programme& programme) {
  return {{"problems.yaml", {Blob(problem_list(packages))}},
          {"contest.yaml", {Blob(contest_settings(programme))}}};
}

}  // namespace judge
