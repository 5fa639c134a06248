#include "setter/generate/install.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <set>
#include <thread>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "engine/suite/manifest.hpp"

namespace judge {
namespace {

using Kind = Difference::Kind;

// The lock is on the parent, which outlasts the exchange, and so needs no file of its own. Where
// there are no locks, the work goes on without one.
UniqueFd lock_parent_of(const fs::path& folder, int mode) {
  UniqueFd parent{::open(folder.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  while (parent && ::flock(parent.get(), mode | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw_if_interrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return parent;
}

void write_new_file(const fs::path& path, const Blob& content, const std::string& shown_name) {
  fs::create_directories(path.parent_path());
  UniqueFd file{::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
  if (!file) throw_errno(msg("cannot create"), shown_name);
  content.write_to(file.get(), shown_name);
  if (::close(file.release()) != 0) throw_errno(msg("cannot write"), shown_name);
}

class Installer {
 public:
  Installer(const FileSet& suite, const fs::path& folder)
      : suite_(suite),
        folder_(folder),
        staging_(folder.parent_path() / ("." + folder.filename().native() + ".judge-staging")),
        retired_(folder.parent_path() / ("." + folder.filename().native() + ".judge-retired")) {
    clear_up();
  }
  Installer(const Installer&) = delete;
  ~Installer() { clear_up(); }

  void install(const std::vector<Difference>& differences) {
    for (const Difference& difference : differences) {
      if (!difference.is_foreign()) outdated_.insert(difference.file);
    }
    if (outdated_.empty()) return;

    fs::create_directory(staging_);
    if (is_folder(folder_)) carry_over();
    for (const std::string& file : outdated_) {
      throw_if_interrupted();
      if (!suite_.contains(file)) continue;
      write_new_file(staging_ / file, suite_.at(file), display_path(folder_ / file));
    }
    throw_if_interrupted();
    trade_places();
  }

 private:
  void clear_up() const {
    std::error_code error;
    if (is_folder(retired_) && !is_folder(folder_)) fs::rename(retired_, folder_, error);
    if (!error) fs::remove_all(retired_, error);
    fs::remove_all(staging_, error);
  }

  void carry_over() const {
    std::error_code ignored;
    fs::permissions(staging_, fs::status(folder_).permissions(), ignored);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_)) {
      const fs::path file = entry.path().lexically_relative(folder_);
      if (outdated_.contains(file)) continue;
      if (!entry.is_symlink() && entry.is_directory()) {
        fs::create_directory(staging_ / file, entry.path());
      } else if (::link(entry.path().c_str(), (staging_ / file).c_str()) != 0) {
        fs::copy(entry.path(), staging_ / file, fs::copy_options::copy_symlinks);
      }
    }
  }

  void trade_places() const {
    if (is_folder(folder_)) {
      if (::renameat2(AT_FDCWD, staging_.c_str(), AT_FDCWD, folder_.c_str(), RENAME_EXCHANGE) ==
          0) {
        return;
      }
      // Not every file system can exchange. After a crash between these two moves, clear_up()
      // brings the old suite back.
      if (::rename(folder_.c_str(), retired_.c_str()) != 0) {
        if (errno != EXDEV && errno != EBUSY)
          throw_errno(msg("cannot replace"), display_path(folder_));
        update_in_place();
        return;
      }
    }
    fs::rename(staging_, folder_);
  }

  // For a folder that cannot move: a mount point, or one in a container image's lower layer. The
  // manifest goes last, so that a run that is cut short can be finished by the next.
  void update_in_place() const {
    fs::remove_all(staging_);
    const auto update = [&](const std::string& file) {
      const fs::path path = folder_ / file;
      if (!suite_.contains(file)) {
        fs::remove(path);
        return;
      }
      fs::create_directories(path.parent_path());
      AtomicFile replacement(path);
      suite_.at(file).write_to(replacement.fd(), display_path(path));
      replacement.commit();
    };
    for (const std::string& file : outdated_) {
      if (file != kManifestName) update(file);
    }
    update(kManifestName);
  }

  const FileSet& suite_;
  fs::path folder_, staging_, retired_;
  std::set<std::string> outdated_;  // the files to write or remove
};

}  // namespace

std::vector<Difference> check_suite(const FileSet& suite, const fs::path& folder) {
  const fs::path target = resolved(folder);
  const UniqueFd lock = lock_parent_of(target, LOCK_SH);
  return compare_folder(suite, target);
}

std::vector<Difference> install_suite(const FileSet& suite, const fs::path& folder) {
  const fs::path target = resolved(folder);
  if (is_file(target)) {
    throw UserError(display_path(target), msg("is a file, where the tests need a folder"),
                    msg("move it"));
  }
  try {
    fs::create_directories(target.parent_path());
    const UniqueFd lock = lock_parent_of(target, LOCK_EX);
    Installer installer(suite, target);
    std::vector<Difference> differences = compare_folder(suite, target);
    if (std::ranges::count(differences, Kind::in_the_way, &Difference::kind) == 0) {
      installer.install(differences);
    }
    return differences;
  } catch (const fs::filesystem_error& error) {
    errno = error.code().value();
    throw_errno(msg("cannot write the tests"), display_path(target));
  }
}

}  // namespace judge
