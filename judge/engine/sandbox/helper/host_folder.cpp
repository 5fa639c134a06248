#include "engine/sandbox/helper/host_folder.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <cstdio>
#include <filesystem>

#include "engine/sandbox/helper/obstacle.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFolderPrefix = "judge-box-";

UniqueFd open_folder(int parent, const std::string& name) {
  return UniqueFd(::openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

bool is_open_to_strangers(fs::path folder) {
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    struct stat status {};
    if (::stat(folder.c_str(), &status) != 0 || (status.st_mode & S_IXOTH) == 0) return false;
  }
  return true;
}

std::string choose_parent(const std::string& preferred, bool for_stranger) {
  for (const char* candidate : {preferred.c_str(), "/tmp", "/var/tmp", "/dev/shm"}) {
    std::error_code error;
    const fs::path folder = fs::canonical(candidate, error);
    struct statvfs system {};
    if (!error && ::access(folder.c_str(), W_OK | X_OK) == 0 &&
        ::statvfs(folder.c_str(), &system) == 0 && (system.f_flag & ST_NOEXEC) == 0 &&
        (!for_stranger || is_open_to_strangers(folder))) {
      return folder;
    }
  }
  throw Obstacle(message_id("no temporary folder lets programs run; set TMPDIR to one that does"));
}

void remove_abandoned(const std::string& parent) {
  for (const std::string& name : names_in(parent)) {
    if (!name.starts_with(kFolderPrefix)) continue;
    const std::string path = fs::path(parent) / name;
    const UniqueFd folder = open_folder(AT_FDCWD, path);
    struct stat status {};
    if (folder && ::fstat(folder.get(), &status) == 0 && status.st_uid == ::geteuid() &&
        ::flock(folder.get(), LOCK_EX | LOCK_NB) == 0) {
      remove_tree(path);
    }
  }
}

// True also when `name` is gone. Otherwise it is a folder with something in it, now open to us.
bool remove_entry(int parent, const std::string& name) {
  if (::unlinkat(parent, name.c_str(), 0) == 0 || errno != EISDIR) return true;
  if (::unlinkat(parent, name.c_str(), AT_REMOVEDIR) == 0) return true;
  ::fchmodat(parent, name.c_str(), 0700, AT_SYMLINK_NOFOLLOW);
  return false;
}

}  // namespace

HostFolder::HostFolder(const std::string& preferred, std::optional<uid_t> stranger) {
  const std::string parent = choose_parent(preferred, stranger.has_value());
  remove_abandoned(parent);
  // Until it is locked, another sandbox may take the new folder for an abandoned one.
  do {
    path_ = parent + "/" + std::string(kFolderPrefix) + "XXXXXX";
    if (::mkdtemp(path_.data()) == nullptr) fail("create a folder in", parent);
    lock_ = open_folder(AT_FDCWD, path_);
    if (lock_) {
      check(::flock(lock_.get(), LOCK_EX), "lock", path_);
    } else if (errno != ENOENT) {
      fail("open", path_);
    }
  } while (::access(path_.c_str(), F_OK) != 0);

  if (stranger && (::fchown(lock_.get(), -1, *stranger) != 0 || ::fchmod(lock_.get(), 0710) != 0)) {
    const int error = errno;
    ::rmdir(path_.c_str());
    errno = error;
    fail("hand a folder to another user");
  }
}

HostFolder::~HostFolder() {
  remove_tree(path_);
}

// Inner folders are moved to the top instead of being entered, so depth costs no descriptors.
bool remove_tree(const std::string& path) {
  if (::rmdir(path.c_str()) == 0 || errno == ENOENT) return true;
  const UniqueFd top = open_folder(AT_FDCWD, path);
  std::uint64_t serial = 0;
  for (bool moved = true; moved;) {
    moved = false;
    for (const std::string& name : names_in(".", top.get())) {
      if (remove_entry(top.get(), name)) continue;
      const UniqueFd folder = open_folder(top.get(), name);
      for (const std::string& inner : names_in(".", folder.get())) {
        if (remove_entry(folder.get(), inner)) continue;
        std::string fresh;
        do {
          fresh = std::to_string(++serial);
        } while (::faccessat(top.get(), fresh.c_str(), F_OK, AT_SYMLINK_NOFOLLOW) == 0);
        moved |= ::renameat(folder.get(), inner.c_str(), top.get(), fresh.c_str()) == 0;
      }
      ::unlinkat(top.get(), name.c_str(), AT_REMOVEDIR);
    }
  }
  return ::rmdir(path.c_str()) == 0;
}

}  // namespace judge::helper
