#include "engine/problem/location.hpp"

#include <algorithm>

namespace judge {

ProblemLocation ProblemLocation::in_workspace(const fs::path& root, const std::string& id) {
  const auto part = [&](const char* role) { return resolved(root / role) / id; };
  ProblemLocation location{.id = id,
                           .description = part("problems"),
                           .solutions = part("reference"),
                           .generators = part("generators"),
                           .tests = part("testdata")};

  // A self-contained package may be dropped into problems/, and moved out of it part by part.
  const ProblemLocation package = of_package(location.description);
  const auto roles = {&ProblemLocation::solutions, &ProblemLocation::generators,
                      &ProblemLocation::tests};
  const auto has_a_part = [&](const ProblemLocation& layout) {
    return std::ranges::any_of(roles, [&](auto role) { return is_folder(layout.*role); });
  };
  const bool self_contained = has_a_part(package) && !has_a_part(location);
  for (const auto role : roles) {
    if (self_contained || (!is_folder(location.*role) && is_folder(package.*role))) {
      location.*role = package.*role;
    }
  }
  return location;
}

ProblemLocation ProblemLocation::of_package(const fs::path& folder) {
  const fs::path root = resolved(folder);
  return {.id = (folder.is_absolute() && folder.has_filename() ? folder : root).filename(),
          .description = root,
          .solutions = root / "submissions",
          .generators = root / "generators",
          .tests = root / "data"};
}

}  // namespace judge
