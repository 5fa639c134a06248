#include "contestant/collection/manage.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "contestant/add/problem_id.hpp"
#include "contestant/add/staging.hpp"
#include "contestant/collection/git.hpp"

namespace judge {
namespace {

bool holds_problems(const fs::path& folder) {
  return !Collection{.folder = folder}.problems().empty();
}

[[noreturn]] void refuse_layout(const std::string& where) {
  throw UserError(
      where, msg("holds no problem in a folder testcase/SITE/ID, nor Library Checker's GENRE/ID"),
      msg("give the top of a collection such as {}; -p FOLDER judges on a single problem",
          kPublicCollection));
}

// With nothing but its origin when it has to be cloned.
Collection collection_at(const std::string& place) {
  if (!is_folder(place)) {
    if (contains(place, ":")) return {.origin = place};
    throw UserError(
        place, is_file(place) ? msg("is not a folder") : msg("no such folder"),
        msg("give a collection's folder, or its git address such as {}", kPublicCollection));
  }
  const fs::path folder = resolved(place);
  for (const fs::path& top : {folder, folder.parent_path(), folder.parent_path().parent_path()}) {
    if ((top == folder || is_within(folder, top / "testcase")) && holds_problems(top))
      return {.folder = top};
  }
  if (is_file(folder / "HEAD") && is_folder(folder / "objects")) return {.origin = folder};
  refuse_layout(place);
}

std::string default_name(const Collection& collection) {
  std::string path = collection.origin.empty() ? collection.folder.native() : collection.origin;
  while (path.ends_with('/')) path.pop_back();
  if (path.ends_with(".git")) path.resize(path.size() - 4);
  std::string name = path.substr(path.find_last_of("/:") + 1);
  std::ranges::replace_if(
      name, [](char c) { return !is_word_character(c); }, '-');
  return is_valid_id(name) ? name : "collection";
}

void clone(const Collection& collection) {
  const Staging staging(collections_folder());
  const fs::path draft = staging.path() / "new";
  const GitRun run = run_git({"clone", "--quiet", "--depth", "1", "--", collection.origin, draft});
  if (!run.succeeded) {
    throw UserError(
        collection.origin, msg("cannot be cloned: {}", run.complaint),
        msg("check the address and the network; or clone it yourself, and add the folder"));
  }
  if (!holds_problems(draft)) refuse_layout(collection.origin);
  std::error_code error;
  fs::rename(draft, collection.folder, error);
  if (error) {
    throw UserError(collection.folder, msg("cannot be written: {}", error.message()),
                    msg("give another name with --name"));
  }
}

}  // namespace

Collection add_collection(const std::string& folder_or_address, const std::string& name) {
  if (collections_folder().empty()) {
    throw UserError("", msg("there is no home folder to keep problems in"),
                    msg("set HOME or XDG_DATA_HOME"));
  }
  if (!name.empty() && !is_valid_id(name)) {
    throw UserError("", msg("\"{}\" cannot be a collection's name", printable_line(name)),
                    msg("give up to 64 letters, digits, - and _"));
  }
  Collection added = collection_at(folder_or_address);
  added.name = name.empty() ? default_name(added) : name;
  const bool is_clone = !added.origin.empty();
  if (is_clone) added.folder = collections_folder() / added.name;
  for (const Collection& known : known_collections()) {
    const bool is_the_same = is_clone ? known.origin == added.origin : known.folder == added.folder;
    if (is_the_same && is_folder(known.folder)) return known;
    if (is_the_same || known.name != added.name) continue;
    throw UserError(added.name, msg("is already the name of another collection"),
                    msg("give another with --name, or run judge collection remove {}", added.name));
  }
  if (is_clone) clone(added);
  save_collection(added);
  return added;
}

Collection collection_named(const std::string& name) {
  std::vector<std::string> names;
  for (const Collection& known : known_collections()) {
    if (known.name == name) return known;
    names.push_back(known.name);
  }
  throw UserError("", msg("there is no collection \"{}\"", printable_line(name)),
                  names.empty() ? msg("add one with judge collection add") : suggest(name, names));
}

void update_collection(const Collection& collection) {
  if (collection.origin.empty()) return;
  if (!is_folder(collection.folder)) return clone(collection);
  const std::string folder = collection.folder;
  GitRun run = run_git({"-C", folder, "--git-dir=.git", "fetch", "--quiet", "--depth", "1", "--",
                        collection.origin, "HEAD"});
  // It keeps the user's edits, and stops where it would overwrite one.
  if (run.succeeded)
    run = run_git({"-C", folder, "--git-dir=.git", "reset", "--quiet", "--keep", "FETCH_HEAD"});
  if (run.succeeded) return;
  throw UserError(collection.name, msg("cannot be updated: {}", run.complaint),
                  msg("check the network, and any edits of yours in {}", display_path(folder)));
}

void remove_collection(const Collection& collection) {
  const fs::path& folder = collection.folder;
  if (!collection.origin.empty() && folder == collections_folder() / collection.name &&
      is_folder(folder)) {
    if (run_git({"-C", folder, "--git-dir=.git", "ls-files", "--modified", "--others",
                 "--error-unmatch", "."})
            .succeeded) {
      throw UserError(display_path(folder), msg("holds edits of yours, which would be lost"),
                      msg("move or delete that folder yourself, then run this again"));
    }
    fs::remove_all(folder);
  }
  fs::remove(collection_record(collection.name));
}

}  // namespace judge
