#include "engine/problem/catalogue.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/added.hpp"
#include "engine/problem/formats/archive.hpp"
#include "engine/problem/formats/formats.hpp"

namespace judge {
namespace {

using Locations = std::vector<ProblemLocation>;

ProblemLocation locate(const fs::path& package) {
  const fs::path parent = package.parent_path();
  return parent.filename() == "problems"
             ? ProblemLocation::in_workspace(parent.parent_path(), package.filename())
             : ProblemLocation::of_package(package);
}

void add_unless_taken(Locations& locations, ProblemLocation location) {
  if (std::ranges::find(locations, location.id, &ProblemLocation::id) == locations.end()) {
    locations.push_back(std::move(location));
  }
}

Locations problems_in(const fs::path& root) {
  Locations found;
  for (const fs::path& folder : {root / "problems", root}) {
    try {
      for (const fs::path& entry : list_folder(folder)) {
        if (is_surely_package(entry)) add_unless_taken(found, locate(entry));
      }
    } catch (const UserError&) {
      continue;  // The folders above the current one need not be the user's to list.
    }
  }
  std::ranges::sort(found, {}, &ProblemLocation::id);
  return found;
}

// The problem of which `folder` is the description or, in a workspace, another part.
std::optional<ProblemLocation> problem_at(const fs::path& folder) {
  if (is_surely_package(folder)) return locate(folder);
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

Catalogue::Catalogue(const fs::path& root) : Catalogue(root, resolved("."), shared_data_folder()) {
  for (ProblemLocation& location : added_problems()) add_unless_taken(all_, std::move(location));
}

Catalogue::Catalogue(const fs::path& root, const fs::path& current_folder,
                     const fs::path& built_in_root)
    : current_folder_(current_folder), root_was_given_(!root.empty()) {
  fs::path folder = resolved(current_folder / root);
  own_ = problems_in(folder);
  if (root_was_given_ && own_.empty()) {
    if (!is_surely_package(folder)) {
      throw UserError(root, is_folder(folder) ? msg("holds no problems") : msg("no such folder"),
                      msg("give --root a folder with problems/ID/problem.yaml or ID/problem.yaml"));
    }
    own_ = {locate(folder)};
  }
  while (own_.empty() && folder.has_relative_path()) {
    folder = folder.parent_path();
    own_ = problems_in(folder);
  }
  if (!own_.empty()) workspace_ = folder.filename() == "problems" ? folder.parent_path() : folder;

  all_ = own_;
  for (ProblemLocation& location : problems_in(built_in_root)) {
    location.built_in = true;
    add_unless_taken(all_, std::move(location));
  }
}

std::optional<ProblemLocation> Catalogue::with_id(std::string_view id) const {
  auto match = std::ranges::find(all_, id, &ProblemLocation::id);
  if (match == all_.end()) {
    match = std::ranges::find(all_, to_lower(id), [](const auto& p) { return to_lower(p.id); });
  }
  return match == all_.end() ? std::nullopt : std::optional(*match);
}

ProblemLocation Catalogue::find(const std::string& id_or_path) const {
  const std::optional<ProblemLocation> by_id = with_id(id_or_path);
  if (by_id && !by_id->built_in && !is_added(*by_id)) return *by_id;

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
  ids.reserve(all_.size());
  for (const ProblemLocation& location : all_) ids.push_back(location.id);
  const std::optional<std::string> match = closest(id_or_path, ids);
  const std::string id = printable_line(id_or_path);
  throw UserError("", msg("unknown problem \"{}\"", id),
                  match ? msg("did you mean {}? For another site's problem, run judge add {}",
                              printable_line(*match), id)
                        : msg("name an id from judge list, or the folder of a package. For another "
                              "site's problem, run judge add {}",
                              id));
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
  if (!chosen.empty()) return chosen;
  if (!root_was_given_) {
    if (auto here = containing(current_folder_)) return {*here};
  }
  if (own_.empty()) {
    throw UserError(
        current_folder_, msg("is in no problem package and in no workspace"),
        msg("name a problem, give --root, or go to a folder that holds problems/ID/problem.yaml"));
  }
  return own_;
}

}  // namespace judge
