#include "engine/problem/contest_list.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

bool is_rgb(std::string_view text) {
  return text.starts_with('#') && (text.size() == 4 || text.size() == 7) &&
         to_lower(text).find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

void read_color(const Yaml& entry, ListedProblem& problem, std::vector<Message>& warnings) {
  for (const Yaml& value : entry.entries()) {
    if (!is_one_of(value.key(), {"color", "colour", "rgb"})) continue;
    const std::string text = value.text_or("");
    if (is_rgb(text) || (value.key() == "rgb" && is_rgb('#' + text))) {
      problem.rgb = is_rgb(text) ? text : '#' + text;
    } else if (value.key() != "rgb" && !text.empty() && !text.starts_with('#')) {
      problem.color = text;
    } else {
      warnings.push_back(msg(
          "{}: the colour is ignored; write it as color: red, or with quotes as rgb: \"#ff0000\"",
          value.where()));
    }
  }
}

ListedProblem read_listed_problem(const Yaml& entry, const fs::path& folder,
                                  const Catalogue& catalogue) {
  const Yaml& name = entry.is_map() ? entry.required("id", "maze") : entry;
  const fs::path beside = folder / name.text();
  const bool is_beside = !catalogue.with_id(name.text()) && (is_folder(beside) || is_file(beside));
  ListedProblem problem{.label = entry.is_map() ? entry["label"].text_or("") : ""};
  try {
    problem.location = catalogue.find(is_beside ? resolved(beside).native() : name.text());
    if (problem.location.unpacked)
      problem.archive = resolved(is_beside ? beside : fs::path(name.text()));
  } catch (const UserError& error) {
    name.fail(error.summary(), error.fix());
  }
  return problem;
}

void warn_of_other_keys(const Yaml& problem, std::vector<Message>& warnings) {
  if (!problem.is_map()) return;
  std::vector<std::string> keys;
  for (const Yaml& entry : problem.entries()) {
    if (!is_one_of(entry.key(), {"id", "label", "color", "colour", "rgb"}))
      keys.push_back(printable_line(entry.key()));
  }
  if (keys.empty()) return;
  warnings.push_back(msg("{}: ignored: {}; a problem's name and limits are in its own problem.yaml",
                         problem.where(), join(keys, ", ")));
}

}  // namespace

std::string letter_label(std::size_t index) {
  return (index < 26 ? "" : letter_label(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

fs::path find_contest_file(const Catalogue& catalogue) {
  for (const fs::path& folder : {resolved("."), catalogue.workspace()}) {
    // --root may lead away from the current folder.
    if (folder.empty() || !is_within(folder, catalogue.workspace())) continue;
    for (const fs::path& file : list_folder(folder)) {
      if (is_one_of(to_lower(file.filename().native()), {"contest.yaml", "contest.yml"}))
        return file;
    }
  }
  return {};
}

ContestList read_contest_list(const Yaml& root, const fs::path& folder, const Catalogue& catalogue,
                              std::vector<Message>& warnings) {
  const bool is_apart = !root["problems"] && is_file(folder / "problems.yaml");
  const Yaml list = is_apart ? Yaml::load(folder / "problems.yaml") : root["problems"];
  if (const auto warning = is_apart ? list.encoding_warning() : std::nullopt)
    warnings.push_back(warning->full_message());
  std::vector<ListedProblem> problems;
  for (const Yaml& entry : list.items()) {
    problems.push_back(read_listed_problem(entry, folder, catalogue));
    if (entry.is_map()) read_color(entry, problems.back(), warnings);
    warn_of_other_keys(entry, warnings);
  }
  if (!list) {
    for (const ProblemLocation& location : catalogue.own())
      problems.push_back({.location = location});
  }
  const Yaml& place = list ? list : root;
  if (problems.empty())
    place.fail(msg("the contest has no problems"), msg("list them, as in problems: [13460, 1726]"));

  for (std::size_t i = 0; i < problems.size(); ++i) {
    if (problems[i].label.empty()) problems[i].label = letter_label(i);
  }
  return {std::move(problems), place};
}

}  // namespace judge
