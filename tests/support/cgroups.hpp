#pragma once

#include <filesystem>
#include <vector>

#include "tests/support/process_tree.hpp"

namespace judge::testing {

// The cgroups, of either version, that those of `processes` which are helpers have made.
std::vector<std::filesystem::path> cgroups_made_by(const std::vector<LiveProcess>& processes);

}  // namespace judge::testing
