#include "online/contest/contest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/yaml.hpp"
#include "engine/problem/added.hpp"
#include "engine/problem/contest_times.hpp"
#include "engine/problem/formats/archive.hpp"
#include "online/contest/names.hpp"

namespace judge {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t kMostPreparedAtStart = 100;
constexpr std::size_t kMaxIdLength = 36;

std::string quoted(const Yaml& value) {
  return fmt::format("{} \"{}\"", value.key(), printable_line(value.text()));
}

std::vector<ContestProblem> read_problems(const Yaml& root, const fs::path& folder,
                                          const Catalogue& catalogue,
                                          std::vector<Message>& warnings) {
  const auto [listed, place] = read_contest_list(root, folder, catalogue, warnings);
  std::vector<ContestProblem> problems;
  std::set<std::string> ids;
  std::set<std::string> labels;
  for (const ListedProblem& one : listed) {
    const ContestProblem& problem =
        problems.emplace_back(ContestProblem{as_api_id(one.location.id), one.label, one.location,
                                             one.archive, false, one.color, one.rgb});
    if (!ids.insert(folded(problem.id)).second) {
      place.fail(msg("problem {} is listed twice", problem.id), msg("list it once"));
    }
    if (!labels.insert(folded(problem.label)).second) {
      place.fail(msg("two problems have the label {}", printable_line(problem.label)),
                 msg("give each a label of its own, or none at all"));
    }
  }
  return problems;
}

void read_admission(const Yaml& root, const fs::path& folder, Contest& contest) {
  if (const Yaml& registration = root["registration"]) {
    const std::string word = to_lower(registration.text());
    if (!is_one_of(word, {"open", "closed"})) {
      registration.fail(msg("{} is unknown", quoted(registration)), msg("give open or closed"));
    }
    contest.is_open = word == "open";
  }
  if (root["accounts"]) contest.accounts_file = folder / root["accounts"].text();
  for (const char* name : {"accounts.csv", "accounts.tsv"}) {
    if (contest.accounts_file.empty() && is_file(folder / name))
      contest.accounts_file = folder / name;
  }
  if (contest.accounts_file.empty() && !contest.is_open) {
    root.fail(msg("nobody could take part"),
              msg("add accounts: accounts.csv, or registration: open"));
  }
}

bool ranks_by_score(const Yaml& ranking) {
  const std::string word = to_lower(ranking.text_or("icpc"));
  if (!is_one_of(word, {"icpc", "ioi"}))
    ranking.fail(msg("{} is unknown", quoted(ranking)), suggest(word, {"icpc", "ioi"}));
  return word == "ioi";
}

// Other tools keep settings of their own in this file, so only what looks like a typo is an error.
void check_keys(const Yaml& root, Contest& contest) {
  const Names known = split_words(
      "version id name formal_name start start_time length duration freeze "
      "scoreboard_freeze_duration penalty penalty_time problems languages accounts registration "
      "ranking upsolving");
  for (const Yaml& entry : root.entries()) {
    if (is_one_of(entry.key(), known)) continue;
    const std::string key = printable_line(entry.key());
    const std::string word = to_lower(entry.key());
    const bool is_about_freezing = word.starts_with("freez") || word.starts_with("froz");
    if (const auto meant = is_about_freezing ? "freeze" : closest(word, known)) {
      entry.fail(msg("\"{}\" is not a setting", key), msg("did you mean {}?", *meant));
    }
    contest.warnings.push_back(msg("{}: {} is ignored", entry.where(), key));
  }
}

std::string name_by_path(const fs::path& file) {
  return file.stem() == "contest" ? resolved(file).parent_path().filename() : file.stem();
}

std::string id_in(const Yaml& root, const fs::path& file) {
  if (!root["id"]) return as_api_id(name_by_path(file));
  const std::string& id = root["id"].text();
  if (as_api_id(id) != id) {
    root["id"].fail(msg("{} cannot be an id", quoted(root["id"])),
                    msg("use at most 36 of a-z, A-Z, 0-9, _, . and -"));
  }
  return id;
}

}  // namespace

std::string as_api_id(std::string_view text) {
  std::string id;
  for (const char c : text) {
    if (is_word_character(c) || (!id.empty() && (c == '-' || c == '.'))) id += c;
  }
  if (id == text && !id.empty() && id.size() <= kMaxIdLength && !id.ends_with('.')) return id;
  return id.substr(0, kMaxIdLength - 9) + (id.empty() ? "" : "-") +
         Hasher().add(text).finish().substr(0, 8);
}

ProblemLocation ContestProblem::locate() const {
  ProblemLocation found = archive.empty() ? location : unpack_package(archive);
  found.additions.clear();  // they are for the user's own practice
  return found;
}

Contest practice_of(const Catalogue& catalogue) {
  Contest contest{.id = "practice",
                  .name = "Practice",
                  .is_practice = true,
                  .length = std::chrono::days(36'500),
                  .penalty = std::chrono::minutes(0),
                  .is_open = true};
  const bool has_own = !catalogue.own().empty();
  const bool are_many = catalogue.own().size() > kMostPreparedAtStart;
  const bool has_collections = std::ranges::any_of(catalogue.all(), &ProblemLocation::is_collected);
  for (const ProblemLocation& location : catalogue.all()) {
    const bool is_extra = location.is_collected || (location.built_in && has_own);
    if (is_added(location) || (is_extra && !has_collections)) continue;
    contest.problems.push_back(
        {as_api_id(location.id), location.id, location, {}, are_many || is_extra});
  }
  return contest;
}

std::string read_contest_id(const fs::path& file) {
  return id_in(Yaml::load(file), file);
}

Contest read_contest(const fs::path& file, const Catalogue& catalogue) {
  const Yaml root = Yaml::load(file);
  const fs::path folder = resolved(file).parent_path();
  root.check_version(1);
  Contest contest{.id = id_in(root, file)};
  if (const auto warning = root.encoding_warning())
    contest.warnings.push_back(warning->full_message());
  check_keys(root, contest);
  contest.name =
      root["name"].text_or(root["formal_name"].text_or(root["id"].text_or(name_by_path(file))));
  const ContestTimes times = read_contest_times(root);
  contest.start = times.start;
  contest.length = times.length;
  contest.freeze = times.freeze;
  contest.penalty = times.penalty;
  contest.problems = read_problems(root, folder, catalogue, contest.warnings);
  contest.languages = root["languages"].words();
  read_admission(root, folder, contest);
  contest.ranks_by_score = ranks_by_score(root["ranking"]);
  contest.has_upsolving = !root["upsolving"] || root["upsolving"].boolean();
  return contest;
}

}  // namespace judge
