#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "result/translator.hpp"
#include "setter/export/package.hpp"

namespace judge {

std::string format_export(const fs::path& path, const std::vector<Package>& packages,
                          const Translator& words);
Json export_json(const fs::path& path, const std::vector<Package>& packages);

}  // namespace judge
