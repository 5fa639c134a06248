#include "tests/support/cgroups.hpp"

#include <string>
#include <system_error>

namespace judge::testing {

namespace fs = std::filesystem;

namespace {

// Other tests make and remove cgroups meanwhile, so a folder that vanishes is no error.
void find_cgroups(const fs::path& folder, const std::string& prefix, std::vector<fs::path>& found) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (entry->is_symlink(error) || !entry->is_directory(error)) continue;
    const fs::path name = entry->path().filename();
    // A scope is systemd's to remove.
    if (name.native().starts_with(prefix) && name.extension() != ".scope") {
      found.push_back(entry->path());
    }
    find_cgroups(entry->path(), prefix, found);
  }
}

}  // namespace

std::vector<fs::path> cgroups_made_by(const std::vector<LiveProcess>& processes) {
  std::vector<fs::path> found;
  for (const LiveProcess& process : processes) {
    find_cgroups("/sys/fs/cgroup", "judge-" + std::to_string(process.pid) + "-", found);
  }
  return found;
}

}  // namespace judge::testing
