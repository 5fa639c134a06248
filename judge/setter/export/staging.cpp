#include "setter/export/staging.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <cstdlib>

#include "base/error.hpp"

namespace judge {
namespace {

constexpr std::string_view kStagingPrefix = ".judge-export-";

UniqueFd locked(const fs::path& folder) {
  UniqueFd fd(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (fd && ::flock(fd.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) fd.reset();
  return fd;
}

std::vector<fs::path> all_entries_of(const fs::path& folder) {
  std::error_code none;
  return {fs::directory_iterator(folder, none), fs::directory_iterator()};
}

void move_entries(const fs::path& from, const fs::path& to, const fs::path& but = {}) {
  for (const fs::path& entry : all_entries_of(from)) {
    if (entry != but && !fs::exists(fs::symlink_status(to / entry.filename())))
      fs::rename(entry, to / entry.filename());
  }
}

// Until all the old files are out, the way is back. From then on it is forward.
void settle_and_remove(const fs::path& stage) {
  move_entries(stage / (is_folder(stage / "retired") ? "new" : "old"), stage.parent_path());
  fs::remove_all(stage);
}

}  // namespace

void fail_to_write(const fs::path& path, int error) {
  throw UserError(display_path(path), msg("cannot be written: {}", errno_message(error)),
                  msg("name a place that you may write to, on a disk with room"));
}

ExportStaging::ExportStaging(const fs::path& parent) {
  // Until it is locked, another export may take the new folder for an abandoned one.
  do {
    std::string name = parent / (std::string(kStagingPrefix) + "XXXXXX");
    if (::mkdtemp(name.data()) == nullptr) fail_to_write(parent, errno);
    path_ = name;
    lock_ = locked(path_);
  } while (!lock_ || !is_folder(path_));
}

ExportStaging::~ExportStaging() {
  try {
    settle_and_remove(path_);
  } catch (const fs::filesystem_error&) {
    return;  // the next export tries again
  }
}

void ExportStaging::replace_all_beside() const {
  fs::create_directory(path_ / "old");
  move_entries(path_.parent_path(), path_ / "old", path_);
  fs::rename(path_ / "old", path_ / "retired");
  move_entries(fresh(), path_.parent_path());
}

void ExportStaging::clear_up(const fs::path& folder) {
  for (const fs::path& entry : all_entries_of(folder)) {
    if (!entry.filename().native().starts_with(kStagingPrefix)) continue;
    if (const UniqueFd lock = locked(entry)) settle_and_remove(entry);
  }
}

}  // namespace judge
