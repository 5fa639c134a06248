// Writes packages to a folder, or to a zip if the path ends in .zip or .kpp. An export lists its
// files with their hashes, and only one that still matches its list is ever replaced.
#pragma once

#include <vector>

#include "setter/booklet/booklet.hpp"
#include "setter/export/package.hpp"

namespace judge {

inline constexpr const char* kExportRecord = "judge-export.txt";

// Throws UserError if writing there would destroy something, or change one of the problems.
void check_export_path(const fs::path& path, const std::vector<ProblemLocation>& problems);

void write_package(const fs::path& path, const Package& package);

// A folder gets ID/ for each problem, and a zip gets ID.zip. Both get samples.zip. For a
// contest.yaml, they also get the Contest API's contest.yaml and problems.yaml.
void write_contest(const fs::path& path, const std::vector<Package>& packages,
                   const Programme& programme);

}  // namespace judge
