#include "engine/problem/collection.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "engine/problem/added.hpp"
#include "engine/problem/formats/library_checker.hpp"

namespace judge {
namespace {

constexpr std::string_view kBaekjoonSite = "boj";
constexpr int kMaxIdDepth = 8;

ProblemLocation collected_at(const fs::path& folder, std::string id) {
  return {std::move(id), folder, folder, folder, folder, false, true};
}

// A folder with files of its own is a problem. Any other is a part of its problems' ids.
void add_problems_below(const fs::path& folder, const std::string& id, int depth,
                        std::vector<ProblemLocation>& found) {
  std::vector<std::pair<std::string, std::string>> folders;  // by their place in the order
  for (const FolderEntry& entry : scan_folder(folder)) {
    if (entry.is_plain_folder || (!entry.is_plain_file && is_folder(folder / entry.name))) {
      folders.emplace_back(natural_key(entry.name), entry.name);
    } else if (depth > 1) {
      found.push_back(collected_at(folder, id));
      return;
    }
  }
  if (depth == kMaxIdDepth) return;
  std::ranges::sort(folders);
  for (const auto& [key, name] : folders) {
    const std::string part = depth == 0 && name == kBaekjoonSite ? "" : name;
    add_problems_below(folder / name, id.empty() ? part : id + '-' + part, depth + 1, found);
  }
}

// Its folder test/ holds the fixtures of its own tool.
std::vector<fs::path> genres_in(const fs::path& folder) {
  std::vector<fs::path> genres = list_folder(folder);
  std::erase(genres, folder / "test");
  return genres;
}

}  // namespace

bool Collection::is_library_checker() const {
  return !is_folder(folder / "testcase") && is_file(folder / "common/testlib.h");
}

std::optional<ProblemLocation> Collection::with_id(std::string_view id) const {
  if (is_library_checker()) {
    for (const fs::path& genre : genres_in(folder)) {
      if (library_checker::is_problem(genre / id)) return collected_at(genre / id, std::string(id));
    }
    return std::nullopt;
  }
  const fs::path sites = folder / "testcase";
  if (!id.empty() && std::ranges::all_of(id, is_word_character) &&
      is_folder(sites / kBaekjoonSite / id)) {
    return collected_at(sites / kBaekjoonSite / id, std::string(id));
  }
  if (!contains(id, "-")) return std::nullopt;
  for (const FolderEntry& site : scan_folder(sites)) {
    if (site.name == kBaekjoonSite || !id.starts_with(site.name + '-')) continue;
    std::vector<ProblemLocation> its;
    add_problems_below(sites / site.name, site.name, 1, its);
    const auto found = std::ranges::find(its, id, &ProblemLocation::id);
    if (found != its.end()) return *found;
  }
  return std::nullopt;
}

std::vector<ProblemLocation> Collection::problems() const {
  std::vector<ProblemLocation> found;
  if (!is_library_checker()) {
    add_problems_below(folder / "testcase", "", 0, found);
    return found;
  }
  for (const fs::path& genre : genres_in(folder)) {
    for (const fs::path& problem : list_folder(genre)) {
      if (library_checker::is_problem(problem))
        found.push_back(collected_at(problem, problem.filename()));
    }
  }
  std::ranges::sort(found, {}, &ProblemLocation::id);
  return found;
}

fs::path collections_folder() {
  const fs::path added = added_problems_folder();
  return added.empty() ? added : added.parent_path() / "collections";
}

fs::path collection_record(const std::string& name) {
  return collections_folder() / (name + ".yaml");
}

std::vector<Collection> known_collections() {
  std::vector<Collection> collections;
  // HOME may be another user's, as after su.
  if (::access(collections_folder().c_str(), R_OK) != 0) return collections;
  for (const fs::path& file : list_folder(collections_folder())) {
    if (file.extension() != ".yaml" || !is_file(file)) continue;
    const Yaml yaml = Yaml::load(file);
    yaml.check_version(1);
    yaml.allow_only({"version", "folder", "origin"});
    collections.push_back({file.stem(),
                           file.parent_path() / yaml.required("folder", "/path").text(),
                           yaml["origin"].text_or("")});
  }
  return collections;
}

void save_collection(const Collection& collection) {
  // A text of JSON is one of YAML too.
  const auto quoted = [](const std::string& text) { return std::string(trim(Json(text).dump())); };
  const bool is_clone = !collection.origin.empty();
  std::string text = fmt::format("version: 1\nfolder: {}\n",
                                 quoted(is_clone ? collection.name : collection.folder.native()));
  if (is_clone) text += fmt::format("origin: {}\n", quoted(collection.origin));
  write_file(collection_record(collection.name), text);
}

}  // namespace judge
