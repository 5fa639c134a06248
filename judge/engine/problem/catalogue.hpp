#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "engine/problem/collection.hpp"
#include "engine/problem/location.hpp"

namespace judge {

// The problems that can be named from here. It opens no file of a problem, so a broken one is in
// nobody's way until it is given to load_problem(). Folders are listed only when all their problems
// are asked for. Safe to share between threads.
class Catalogue {
 public:
  // `root` is the value of --root, and must be a workspace or a package (UserError). Without it,
  // the workspace is the nearest one at or above the current folder, if any.
  explicit Catalogue(const fs::path& root = {});
  // Without the added problems and the collections.
  Catalogue(const fs::path& root, const fs::path& current_folder, const fs::path& built_in_root);

  // Empty when there is none.
  const fs::path& workspace() const { return workspace_; }
  // The workspace's problems, by id.
  const std::vector<ProblemLocation>& own() const;
  // own(), then the built-in problems, then the added ones.
  const std::vector<ProblemLocation>& local() const;
  // local(), then the rest of the collections.
  const std::vector<ProblemLocation>& all() const;
  // The folders with problems' files, but for the workspace itself and the added problems.
  std::vector<fs::path> outlying_folders() const;

  // The workspace wins, then the built-in problems, the collections and the added problems.
  std::optional<ProblemLocation> with_id(std::string_view id) const;
  // A PROBLEM argument: an id or a path. Throws UserError, with a suggestion.
  ProblemLocation find(const std::string& id_or_path) const;
  // The fix for an id that is not known.
  Message ways_to_get(const std::string& id) const;
  // The problem that a file or folder belongs to, in any of its four parts and in any workspace.
  std::optional<ProblemLocation> containing(const fs::path& path) const;

  // What generate and verify work on: the named problems; else the one that the current folder is
  // in; else own(). Throws UserError rather than return none, and for a collection's problem.
  std::vector<ProblemLocation> select(const std::vector<std::string>& ids_or_paths) const;

 private:
  struct Lists;

  const std::vector<Collection>& collections() const;
  std::optional<ProblemLocation> with_exact_id(std::string_view id) const;

  fs::path current_folder_;
  bool root_was_given_;
  fs::path root_;  // in which the workspace's problems were found; may be one of them
  bool root_is_package_ = false;
  fs::path workspace_;
  fs::path built_in_root_;
  fs::path added_folder_;
  std::shared_ptr<Lists> lists_;
};

}  // namespace judge
