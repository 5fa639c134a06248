#pragma once

#include <string>
#include <vector>

#include "packaging/package.hpp"
#include "report/json.hpp"

namespace judge {

std::string format_export(const fs::path& path, const std::vector<Package>& packages);
Json export_json(const fs::path& path, const std::vector<Package>& packages);

}  // namespace judge
