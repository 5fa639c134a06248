#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/problem/location.hpp"

namespace judge {

// The problems that can be named from here. It lists folders and opens no file, so a broken problem
// is in nobody's way until it is given to load_problem().
class Catalogue {
 public:
  // `root` is the value of --root, and must be a workspace or a package (UserError). Without it,
  // the workspace is the nearest one at or above the current folder, if any.
  explicit Catalogue(const fs::path& root = {});
  Catalogue(const fs::path& root, const fs::path& current_folder, const fs::path& built_in_root);

  // Empty when there is none.
  const fs::path& workspace() const { return workspace_; }
  // The workspace's problems, by id.
  const std::vector<ProblemLocation>& own() const { return own_; }
  // own(), then the built-in problems, then the added ones. The first to have an id keeps it.
  const std::vector<ProblemLocation>& all() const { return all_; }

  std::optional<ProblemLocation> with_id(std::string_view id) const;
  // A PROBLEM argument: an id or a path. Throws UserError, with a suggestion.
  ProblemLocation find(const std::string& id_or_path) const;
  // The problem that a file or folder belongs to, in any of its four parts and in any workspace.
  std::optional<ProblemLocation> containing(const fs::path& path) const;

  // What generate and verify work on: the named problems; else the one that the current folder is
  // in; else own(). Throws UserError rather than return none.
  std::vector<ProblemLocation> select(const std::vector<std::string>& ids_or_paths) const;

 private:
  fs::path current_folder_;
  bool root_was_given_;
  fs::path workspace_;
  std::vector<ProblemLocation> own_;
  std::vector<ProblemLocation> all_;
};

}  // namespace judge
