#include "engine/problem/catalogue.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <set>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/added.hpp"
#include "engine/problem/formats/archive.hpp"
#include "engine/problem/formats/formats.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge {
namespace {

using Locations = std::vector<ProblemLocation>;

ProblemLocation locate(const fs::path& package) {
  const fs::path parent = package.parent_path();
  return parent.filename() == "problems"
             ? ProblemLocation::in_workspace(parent.parent_path(), package.filename())
             : ProblemLocation::of_package(package);
}

// The folders above the current one need not be the user's to list.
std::vector<FolderEntry> entries_or_none(const fs::path& folder) {
  try {
    return folder.empty() ? std::vector<FolderEntry>() : scan_folder(folder);
  } catch (const UserError&) {
    return {};
  }
}

// The first to have an id keeps it.
Locations without_repeats(Locations locations) {
  std::set<std::string> ids;
  std::erase_if(locations, [&](const ProblemLocation& one) { return !ids.insert(one.id).second; });
  return locations;
}

std::vector<fs::path> problem_folders_of(const fs::path& root) {
  return root.empty() ? std::vector<fs::path>() : std::vector{root / "problems", root};
}

Locations problems_in(const fs::path& root) {
  Locations found;
  for (const fs::path& folder : problem_folders_of(root)) {
    for (const FolderEntry& entry : entries_or_none(folder)) {
      const fs::path path = folder / entry.name;
      if (!entry.is_plain_file && is_surely_package(path)) found.push_back(locate(path));
    }
  }
  std::ranges::stable_sort(found, {}, &ProblemLocation::id);
  return without_repeats(std::move(found));
}

// It stops at the first.
bool has_problems(const fs::path& root) {
  for (const fs::path& folder : problem_folders_of(root)) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
      std::error_code ignored;
      if (!entry->path().filename().native().starts_with('.') && entry->is_directory(ignored) &&
          is_surely_package(*entry)) {
        return true;
      }
    }
  }
  return false;
}

std::optional<ProblemLocation> problem_in(const fs::path& root, std::string_view id) {
  for (const fs::path& folder : problem_folders_of(root)) {
    if (is_surely_package(folder / id)) return locate(folder / id);
  }
  return std::nullopt;
}

// The problem of which `folder` is the description or, in a workspace, another part.
std::optional<ProblemLocation> problem_at(const fs::path& folder) {
  if (is_surely_package(folder)) return locate(folder);
  if (is_collection_problem(folder)) return ProblemLocation::of_package(folder);
  const fs::path role = folder.parent_path();
  const fs::path description = role.parent_path() / "problems" / folder.filename();
  if (is_one_of(role.filename().native(), {"reference", "generators", "testdata"}) &&
      is_surely_package(description)) {
    return locate(description);
  }
  return std::nullopt;
}

// These kinds are problems only when the user names them.
ProblemLocation problem_named_by(const fs::path& path) {
  if (is_package_archive(path)) return unpack_package(path);
  if (is_problem_folder(path)) return ProblemLocation::of_package(path);
  const std::string where = display_path(path);
  if (is_file(path)) {
    throw UserError(where, msg("is a file, not a problem"),
                    msg("name a problem's id, its folder or its zip"));
  }
  if (is_folder(path)) {
    throw UserError(where, msg("is not a problem: it holds no {}", format_signs()),
                    msg("name the folder that holds one of those, or an id from judge list"));
  }
  throw UserError(where, msg("no such folder"),
                  msg("check the path, or name an id from judge list"));
}

}  // namespace

struct Catalogue::Lists {
  template <class T>
  struct Lazy {
    std::mutex mutex;
    std::optional<T> value;

    const T& get(const auto& make) {
      const std::lock_guard lock(mutex);
      return value ? *value : value.emplace(make());
    }
  };
  Lazy<Locations> own, local, all;
  Lazy<std::vector<Collection>> collections;
};

Catalogue::Catalogue(const fs::path& root) : Catalogue(root, resolved("."), shared_data_folder()) {
  added_folder_ = added_problems_folder();
}

Catalogue::Catalogue(const fs::path& root, const fs::path& current_folder,
                     const fs::path& built_in_root)
    : current_folder_(current_folder),
      root_was_given_(!root.empty()),
      built_in_root_(built_in_root),
      lists_(std::make_shared<Lists>()) {
  fs::path folder = resolved(current_folder / root);
  bool is_found = has_problems(folder);
  if (root_was_given_ && !is_found) {
    if (!is_surely_package(folder)) {
      throw UserError(root, is_folder(folder) ? msg("holds no problems") : msg("no such folder"),
                      msg("give --root a folder with problems/ID/problem.yaml or ID/problem.yaml"));
    }
    is_found = root_is_package_ = true;
  }
  while (!is_found && folder.has_relative_path()) {
    folder = folder.parent_path();
    is_found = has_problems(folder);
  }
  if (!is_found) return;
  root_ = folder;
  workspace_ = folder.filename() == "problems" ? folder.parent_path() : folder;
}

const std::vector<Collection>& Catalogue::collections() const {
  return lists_->collections.get(
      [&] { return added_folder_.empty() ? std::vector<Collection>() : known_collections(); });
}

const Locations& Catalogue::own() const {
  return lists_->own.get(
      [&] { return root_is_package_ ? Locations{locate(root_)} : problems_in(root_); });
}

const Locations& Catalogue::local() const {
  return lists_->local.get([&] {
    Locations found = own();
    for (ProblemLocation& location : problems_in(built_in_root_)) {
      location.built_in = true;
      found.push_back(std::move(location));
    }
    for (const ProblemLocation& added : added_folder_.empty() ? Locations() : added_problems()) {
      found.push_back(collections().empty() ? added : with_exact_id(added.id).value_or(added));
    }
    return without_repeats(std::move(found));
  });
}

const Locations& Catalogue::all() const {
  return lists_->all.get([&] {
    Locations found = local();
    for (const Collection& collection : collections()) {
      std::ranges::move(collection.problems(), std::back_inserter(found));
    }
    return without_repeats(std::move(found));
  });
}

std::vector<fs::path> Catalogue::outlying_folders() const {
  Locations problems = problems_in(built_in_root_);
  std::vector<fs::path> folders;
  if (root_is_package_) problems.push_back(locate(root_));
  // Only a link leads out of the workspace.
  for (const char* role : {"", "problems", "reference", "generators", "testdata"}) {
    if (workspace_.empty() || root_is_package_) break;
    const fs::path folder = workspace_ / role;
    if (is_folder(workspace_ / "problems") && fs::is_symlink(fs::path(folder).lexically_normal())) {
      folders.push_back(folder);
    }
    for (const FolderEntry& entry : entries_or_none(folder)) {
      if (entry.is_plain_file || entry.is_plain_folder) continue;
      if (auto linked = problem_in(workspace_, entry.name)) problems.push_back(std::move(*linked));
    }
  }
  for (const ProblemLocation& location : problems) {
    std::ranges::copy(location.folders(), std::back_inserter(folders));
  }
  for (const Collection& collection : collections()) {
    folders.push_back(collection.is_library_checker() ? collection.folder
                                                      : collection.folder / "testcase");
    folders.push_back(collection.folder / ".git");
  }
  return folders;
}

std::optional<ProblemLocation> Catalogue::with_exact_id(std::string_view id) const {
  if (id.empty() || id.starts_with('.') || contains(id, "/")) return std::nullopt;
  if (root_is_package_ && id == own().front().id) return own().front();
  if (auto found = root_is_package_ ? std::nullopt : problem_in(root_, id)) return found;
  if (auto found = problem_in(built_in_root_, id)) {
    found->built_in = true;
    return found;
  }
  const bool is_added = !added_folder_.empty() && is_folder(added_folder_ / id);
  for (const Collection& collection : collections()) {
    if (auto found = collection.with_id(id)) {
      if (is_added) found->additions = added_folder_ / id;
      return found;
    }
  }
  return is_added ? std::optional(ProblemLocation::of_package(added_folder_ / id)) : std::nullopt;
}

std::optional<ProblemLocation> Catalogue::with_id(std::string_view id) const {
  if (auto found = with_exact_id(id); found || std::ranges::none_of(id, is_letter)) return found;
  const std::string lower = to_lower(id);
  if (root_is_package_ && to_lower(own().front().id) == lower) return own().front();
  for (const fs::path& folder : {root_.empty() ? root_ : root_ / "problems", root_,
                                 built_in_root_ / "problems", added_folder_}) {
    for (const FolderEntry& entry : entries_or_none(folder)) {
      if (entry.name.size() != id.size() || to_lower(entry.name) != lower) continue;
      if (auto found = with_exact_id(entry.name)) return found;
    }
  }
  return with_exact_id(lower);
}

Message Catalogue::ways_to_get(const std::string& id) const {
  for (const Collection& collection : collections()) {
    if (is_folder(collection.folder)) continue;
    return msg(
        "the collection {0} is no longer in {1}; put it back, or run `judge collection "
        "remove {0}` and add it again",
        collection.name, display_path(collection.folder));
  }
  return collections().empty()
             ? msg("run `judge collection add {}` for thousands of Baekjoon's problems, or `judge "
                   "add {}` and paste its samples",
                   kPublicCollection, id)
             : msg("run `judge collection update` in case it is new, or `judge add {}` and paste "
                   "its "
                   "samples",
                   id);
}

ProblemLocation Catalogue::find(const std::string& id_or_path) const {
  const std::optional<ProblemLocation> by_id = with_id(id_or_path);
  if (by_id && !by_id->built_in && !by_id->is_collected && !is_added(*by_id)) return *by_id;

  const fs::path path = resolved(current_folder_ / id_or_path);
  if (!id_or_path.empty()) {
    const bool names_metadata = path.filename() == "problem.yaml";
    if (auto by_path = problem_at(names_metadata ? path.parent_path() : path)) return *by_path;
  }
  if (by_id) return *by_id;
  if (contains(id_or_path, "/") || is_file(path) || (!id_or_path.empty() && is_folder(path))) {
    return problem_named_by(path);
  }

  std::vector<std::string> ids;
  ids.reserve(local().size());
  for (const ProblemLocation& location : local()) ids.push_back(location.id);
  const std::optional<std::string> match = closest(id_or_path, ids);
  const std::string id = printable_line(id_or_path);
  throw UserError(
      "", msg("unknown problem \"{}\"", id),
      match ? msg("did you mean {}? Otherwise, {}", printable_line(*match), ways_to_get(id))
            : msg("name an id from judge list, or the folder of a package. Otherwise, {}",
                  ways_to_get(id)));
}

std::optional<ProblemLocation> Catalogue::containing(const fs::path& path) const {
  for (fs::path folder = resolved(current_folder_ / path); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (auto location = problem_at(folder)) return location;
  }
  return std::nullopt;
}

Locations Catalogue::select(const std::vector<std::string>& ids_or_paths) const {
  Locations chosen;
  for (const std::string& name : ids_or_paths) {
    ProblemLocation location = find(name);
    if (std::ranges::find(chosen, location.description, &ProblemLocation::description) ==
        chosen.end()) {
      chosen.push_back(std::move(location));
    }
  }
  if (chosen.empty() && !root_was_given_) {
    if (auto here = containing(current_folder_)) chosen = {*here};
  }
  for (const ProblemLocation& location : chosen) {
    if (reader_for(location.description).read != read_collection_problem) continue;
    throw UserError(display_path(location.description),
                    msg("is a collection's problem, and this command is for a setter's own"),
                    msg("judge submit checks it as it builds its tests, and names any fault"));
  }
  if (!chosen.empty()) return chosen;
  if (own().empty()) {
    throw UserError(
        current_folder_, msg("is in no problem package and in no workspace"),
        msg("name a problem, give --root, or go to a folder that holds problems/ID/problem.yaml"));
  }
  return own();
}

}  // namespace judge
