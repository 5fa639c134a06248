#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "setter/export/package.hpp"

namespace judge {

std::string format_export(const fs::path& path, const std::vector<Package>& packages);
Json export_json(const fs::path& path, const std::vector<Package>& packages);

}  // namespace judge
