// An entry of the cache on disk: the files' bytes, an index, the index's size, and a checksum of
// the entry's name and all of those.
#pragma once

#include <optional>
#include <string_view>

#include "base/file_set.hpp"

namespace judge {

void write_cache_entry(int fd, std::string_view name, const FileSet& files);

// None for an entry that is damaged, or was written under another name.
std::optional<FileSet> read_cache_entry(UniqueFd file, std::uint64_t size, std::string_view name);

}  // namespace judge
