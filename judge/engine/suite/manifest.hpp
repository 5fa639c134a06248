// The manifest records where each generated test came from, and so which files are generate's own.
// It holds nothing that differs between machines.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "base/file_set.hpp"
#include "engine/suite/suite.hpp"

namespace judge {

inline constexpr const char* kManifestName = "manifest";

// What a whole suite puts in the tests folder, the manifest included.
FileSet files_of(const Suite& suite);

// The files that the manifest in `folder` lists, and itself. A damaged one lists only itself, and
// another file of that name lists nothing. Throws UserError for one of a newer version.
std::set<std::string> files_made_in(const fs::path& folder);

bool manifest_mentions(std::string_view manifest, const std::string& test_name);

}  // namespace judge
