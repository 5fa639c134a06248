#include "setter/generate/comparison.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "base/text.hpp"
#include "engine/suite/manifest.hpp"

namespace judge {
namespace {

using Kind = Difference::Kind;

// Everything but folders, hidden files included. Links are not followed.
std::set<std::string> list_everything(const fs::path& folder) {
  std::set<std::string> files;
  if (!is_folder(folder)) return files;
  try {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
      if (entry.is_symlink() || !entry.is_directory()) {
        files.insert(entry.path().lexically_relative(folder));
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw UserError(display_path(folder),
                    msg("cannot be listed: {}", errno_message(error.code().value())),
                    msg("check the permissions of the folders in it"));
  }
  return files;
}

Kind kind_of_foreign(const std::string& file, const FileSet& suite) {
  const auto below = suite.lower_bound(file + "/");
  if (below != suite.end() && below->first.starts_with(file + "/")) return Kind::in_the_way;
  const bool is_test = !file.starts_with('.') && !contains(file, "/.") &&
                       is_one_of(to_lower(fs::path(file).extension().native()), {".in", ".ans"});
  return is_test ? Kind::foreign_test : Kind::foreign_file;
}

}  // namespace

std::vector<Difference> compare_folder(const FileSet& suite, const fs::path& folder) {
  const std::set<std::string> present = list_everything(folder);
  // Parsing the manifest is a quarter of a warm verify, and only a difference needs it.
  std::optional<std::set<std::string>> made;
  const auto was_made = [&](const std::string& file) {
    if (!made) made = files_made_in(folder);
    return made->contains(file);
  };
  std::vector<Difference> differences;
  for (const auto& [file, content] : suite) {
    const fs::path path = folder / file;
    if (!present.contains(file)) {
      differences.push_back({is_folder(path) ? Kind::in_the_way : Kind::missing, file});
    } else if (!is_file(path) || Blob::of_file(path) != content) {
      differences.push_back({was_made(file) ? Kind::changed : Kind::in_the_way, file});
    }
  }
  for (const std::string& file : present) {
    if (suite.contains(file)) continue;
    differences.push_back({was_made(file) ? Kind::obsolete : kind_of_foreign(file, suite), file});
  }
  std::ranges::sort(differences, {}, &Difference::file);
  return differences;
}

}  // namespace judge
