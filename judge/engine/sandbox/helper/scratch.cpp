#include "engine/sandbox/helper/scratch.hpp"

#include <cstdlib>
#include <set>

#include "engine/sandbox/helper/confinement.hpp"
#include "engine/sandbox/helper/host_folder.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

constexpr int kMaxFolderDepth = 64;
constexpr std::uint64_t kBlockBytes = 512;

}  // namespace

void Scratch::create() {
  check(::mkdir(path_.c_str(), 0700), "create", path_);
  if (owner_) check(::chown(path_.c_str(), *owner_, *owner_), "hand over", path_);
}

void Scratch::remove() {
  if (!remove_tree(path_)) fail("remove", path_);
  if (has_kept_folder_ && !remove_tree(kept_)) fail("remove", kept_);
  has_kept_folder_ = lost_track_ = false;
}

// The program may be changing the folder meanwhile, so an entry that has gone is no fault.
bool Scratch::walk(int parent, const std::string& name, int depth, int& entries_left,
                   const Visitor& visit) {
  const UniqueFd folder(
      ::openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (!folder) return errno != EACCES;
  if (depth > kMaxFolderDepth || ::faccessat(folder.get(), ".", X_OK, 0) != 0) {
    return depth <= kMaxFolderDepth && errno != EACCES;
  }
  for (const std::string& entry : names_in(".", folder.get())) {
    if (--entries_left < 0) return false;
    struct stat status {};
    if (::fstatat(folder.get(), entry.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
    if (S_ISREG(status.st_mode)) visit(folder.get(), entry, status);
    if (S_ISDIR(status.st_mode) && !walk(folder.get(), entry, depth + 1, entries_left, visit)) {
      return false;
    }
  }
  return true;
}

Scratch::Use Scratch::measure() const {
  Use use{.is_measurable = !lost_track_};
  std::set<ino_t> seen;
  const Visitor add = [&](int, const std::string&, const struct stat& status) {
    if (seen.insert(status.st_ino).second) use.bytes += status.st_blocks * kBlockBytes;
  };
  for (const std::string* folder : {&path_, &kept_}) {
    int entries_left = kMaxScratchFiles;
    use.is_measurable &= walk(AT_FDCWD, *folder, 0, entries_left, add);
  }
  return use;
}

void Scratch::make_kept_folder() {
  if (!has_kept_folder_) check(::mkdir(kept_.c_str(), 0700), "create", kept_);
  has_kept_folder_ = true;
}

void Scratch::keep_files() {
  make_kept_folder();
  int entries_left = kMaxScratchFiles;
  lost_track_ |= !walk(AT_FDCWD, path_, 0, entries_left,
                       [&](int folder, const std::string& name, const struct stat& status) {
                         const std::string link = kept_ + "/" + std::to_string(status.st_ino);
                         ::linkat(folder, name.c_str(), AT_FDCWD, link.c_str(), 0);
                       });
}

UniqueFd Scratch::make_nameless_file() {
  make_kept_folder();
  std::string name = kept_ + "/XXXXXX";
  return UniqueFd(check(::mkostemp(name.data(), O_CLOEXEC), "create a file in", kept_));
}

}  // namespace judge::helper
