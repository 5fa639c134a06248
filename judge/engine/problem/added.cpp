#include "engine/problem/added.hpp"

#include "base/error.hpp"

namespace judge {

// Not "problems", which holds the built-in ones when judge is installed in ~/.local.
fs::path added_problems_folder() {
  fs::path base = environment("XDG_DATA_HOME");
  if (!base.is_absolute()) base = fs::path(environment("HOME")) / ".local/share";
  return base.is_absolute() ? resolved(base / "judge/added") : fs::path();
}

std::vector<ProblemLocation> added_problems() {
  std::vector<ProblemLocation> found;
  const fs::path folder = added_problems_folder();
  if (!is_folder(folder)) return found;
  try {
    for (const fs::path& entry : list_folder(folder)) {
      if (is_folder(entry)) found.push_back(ProblemLocation::of_package(entry));
    }
  } catch (const UserError&) {
    found.clear();  // HOME may be another user's, as after su.
  }
  return found;
}

bool is_added(const ProblemLocation& location) {
  static const fs::path folder = added_problems_folder();
  return location.description.parent_path() == folder;
}

}  // namespace judge
