#include "base/scratch_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>

#include "base/error.hpp"

namespace judge {
namespace {

constexpr std::string_view kPrefix = "judge-scratch-";

UniqueFd open_folder(const fs::path& path) {
  return UniqueFd(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

void remove_abandoned(const fs::path& parent) {
  std::error_code error;
  for (fs::directory_iterator entry(parent, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!entry->path().filename().native().starts_with(kPrefix)) continue;
    const UniqueFd folder = open_folder(*entry);
    struct stat status {};
    std::error_code ignored;
    if (folder && ::fstat(folder.get(), &status) == 0 && status.st_uid == ::geteuid() &&
        ::flock(folder.get(), LOCK_EX | LOCK_NB) == 0) {
      fs::remove_all(*entry, ignored);
    }
  }
}

// /var/tmp comes before /tmp, which is often held in memory.
fs::path temporary_parent() {
  for (const std::string& folder : {environment("TMPDIR"), std::string("/var/tmp")}) {
    if (::access(folder.c_str(), W_OK | X_OK) == 0) return resolved(folder);
  }
  return resolved("/tmp");
}

}  // namespace

ScratchFolder::ScratchFolder() {
  const fs::path parent = temporary_parent();
  remove_abandoned(parent);
  // Until it is locked, another judge may take the new folder for an abandoned one.
  do {
    std::string name = parent / (std::string(kPrefix) + "XXXXXX");
    if (::mkdtemp(name.data()) == nullptr)
      throw_errno(msg("cannot create a folder"), parent.native());
    path_ = name;
    lock_ = open_folder(path_);
    if (lock_) ::flock(lock_.get(), LOCK_EX);
  } while (!is_folder(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace judge
