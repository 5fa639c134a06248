#pragma once

#include <cstdint>

#include "base/files.hpp"

namespace judge {

// Whether the disk that holds `path` has less room than that. False when it cannot be told.
bool is_nearly_full(const fs::path& path, std::uint64_t room = 16 * kMiB);

// The same for the disks that take temporary files.
bool lacks_temporary_room(std::uint64_t room = 16 * kMiB);

}  // namespace judge
