#pragma once

#include <set>
#include <string_view>

#include "base/files.hpp"

namespace judge {

// All that the text's import statements may load, as paths: a, a/b and a/b/c for
// `from a.b import c`. `package` is the folder of the text's own module.
std::set<fs::path> imported_modules(std::string_view text, const fs::path& package);

}  // namespace judge
