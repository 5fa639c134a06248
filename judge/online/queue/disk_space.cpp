#include "online/queue/disk_space.hpp"

#include <sys/statvfs.h>

namespace judge {

bool is_nearly_full(const fs::path& path, std::uint64_t room) {
  constexpr std::uint64_t kFewFiles = 100;
  struct statvfs disk {};
  if (::statvfs(path.c_str(), &disk) != 0 || (disk.f_flag & ST_RDONLY) != 0) return false;
  // A file system without one of these limits gives 0 for its total.
  return (disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < room) ||
         (disk.f_files > 0 && disk.f_favail < kFewFiles);
}

bool lacks_temporary_room(std::uint64_t room) {
  const fs::path named = environment("TMPDIR");
  return is_folder(named) ? is_nearly_full(named, room)
                          : is_nearly_full("/var/tmp", room) || is_nearly_full("/tmp", room);
}

}  // namespace judge
