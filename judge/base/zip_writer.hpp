#pragma once

#include "setter/export/package.hpp"

namespace judge {

// The same files give the same bytes. Each is read in pieces, and the zip appears whole or not at
// all. Throws UserError.
void write_zip(const fs::path& path, const PackageFiles& files);

}  // namespace judge
