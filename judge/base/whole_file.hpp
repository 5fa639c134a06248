#pragma once

#include "base/files.hpp"

namespace judge {

// All of a file that the user wrote. Throws UserError, without reading on, for one that is larger.
std::string read_whole_file(const fs::path& path, std::uint64_t max_bytes);

}  // namespace judge
