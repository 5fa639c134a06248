#pragma once

#include <vector>

#include "setter/booklet/booklet.hpp"
#include "setter/export/package.hpp"

namespace judge {

// problems.yaml and contest.yaml, with the Contest API's keys, as DOMjudge imports them. They say
// nothing of accounts. Throws UserError.
PackageFiles contest_files(const std::vector<Package>& packages, const Programme& programme);

}  // namespace judge
