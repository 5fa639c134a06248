#pragma once

#include "engine/problem/location.hpp"

namespace judge {

bool is_package_archive(const fs::path& file);

// Unpacks it into a scratch folder that lasts as long as the location. Throws UserError for one
// that is damaged, too large, or has paths or links that leave it.
ProblemLocation unpack_package(const fs::path& file);

}  // namespace judge
