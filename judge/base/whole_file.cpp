#include "base/whole_file.hpp"

#include "base/error.hpp"
#include "base/units.hpp"

namespace judge {

std::string read_whole_file(const fs::path& path, std::uint64_t max_bytes) {
  std::string bytes = read_file(path, max_bytes);
  if (bytes.size() <= max_bytes) return bytes;
  throw UserError(display_path(path), msg("is larger than {}", format_bytes(max_bytes)),
                  msg("check that it is the right file, and keep large data in files of its own"));
}

}  // namespace judge
