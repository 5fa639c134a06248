#include "tests/support/temp_dir.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

#include "tests/support/files.hpp"

namespace judge::testing {

namespace fs = std::filesystem;

namespace {

// Only root can empty a folder that a test made read-only.
void unlock_folders(const fs::path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (fs::is_directory(entry.symlink_status(ignored))) unlock_folders(entry.path());
  }
}

}  // namespace

TempDir::TempDir() {
  std::string name = fs::canonical(fs::temp_directory_path()) / "judge-test-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + name);
  }
  // One level down, or a problem.yaml written here would make the system's temporary folder a
  // workspace for every test that runs at the same time.
  path_ = fs::path(name) / "dir";
  fs::create_directory(path_);
  fs::permissions(path_, fs::perms::owner_all);
  // A test may hand the folder to another user, who then has to reach it.
  fs::permissions(name, fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add);
}

TempDir::~TempDir() {
  unlock_folders(path_);
  std::error_code ignored;
  fs::remove_all(path_.parent_path(), ignored);
}

fs::path TempDir::write(const fs::path& relative, std::string_view text) const {
  fs::path file = path_ / relative;
  write_text(file, text);
  return file;
}

}  // namespace judge::testing
