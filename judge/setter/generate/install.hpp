// Replaces a tests folder in one step. The new suite is written beside the old one, under a hidden
// name, with links to every file that stays; then the two folders trade places. Whatever stops it
// before that step leaves the old suite whole, and the next install clears up.
#pragma once

#include <vector>

#include "setter/generate/comparison.hpp"

namespace judge {

// compare_folder(), at a moment when no install is under way.
std::vector<Difference> check_suite(const FileSet& suite, const fs::path& folder);

// Returns how the folder differed before. It is left untouched when there is nothing to write or
// remove, and when any file is in the way. Throws SystemError when the disk refuses.
std::vector<Difference> install_suite(const FileSet& suite, const fs::path& folder);

}  // namespace judge
