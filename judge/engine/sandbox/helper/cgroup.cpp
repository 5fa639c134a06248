#include "engine/sandbox/helper/cgroup.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <csignal>

#include "engine/sandbox/helper/obstacle.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

constexpr std::string_view kPrefix = "judge-";

bool lists(std::string_view list, std::string_view word, char separator = ',') {
  const std::vector<std::string> words = split(list.substr(0, list.find('\n')), separator);
  return std::ranges::find(words, word) != words.end();
}

// Lines of /proc/self/cgroup read "ID:CONTROLLERS:PATH". That of version 2 names no controller.
std::string own_cgroup_path(std::string_view controller) {
  for (const std::string& line : split(try_read("/proc/self/cgroup").value_or(""), '\n')) {
    const std::size_t first = line.find(':') + 1;
    const std::size_t second = line.find(':', first);
    const std::string named = line.substr(first, second - first);
    if (named == controller || lists(named, controller)) return line.substr(second + 1);
  }
  return {};
}

// A pid means something only in its namespace, so a cgroup's name has both.
std::string pid_namespace_suffix() {
  struct stat status {};
  check(::stat("/proc/self/ns/pid", &status), "examine the process namespace");
  return "-" + std::to_string(status.st_ino);
}

}  // namespace

std::string own_cgroup_folder(std::string_view controller) {
  static const std::string mounts = try_read("/proc/self/mountinfo").value_or("");
  const std::string path = own_cgroup_path(controller);
  for (const std::string& line : split(mounts, '\n')) {
    if (path.empty() || line.find(" - cgroup ") == std::string::npos) continue;
    const std::vector<std::string> fields = split(line, ' ');
    const std::string& mounted_root = fields.at(3);
    if (lists(fields.back(), controller) && is_within(path, mounted_root)) {
      return fields.at(4) + path.substr(mounted_root == "/" ? 0 : mounted_root.size());
    }
  }
  throw Obstacle(message_id("no version 1 cgroup has the {} controller"), std::string(controller));
}

std::string delegated_cgroup_folder() {
  for (std::string path = own_cgroup_path("");; path.resize(path.rfind('/'))) {
    std::string folder = "/sys/fs/cgroup" + path;
    const std::string passed_on = try_read(folder + "/cgroup.subtree_control").value_or("");
    if (lists(passed_on, "memory", ' ') && lists(passed_on, "pids", ' ')) return folder;
    if (path.empty()) throw Obstacle(message_id("no version 2 cgroup passes its controllers on"));
  }
}

Cgroup::Cgroup(const std::string& parent_folder)
    : parent_folder_(parent_folder), parent_(open_at(AT_FDCWD, parent_folder, O_PATH)) {
  const std::string suffix = pid_namespace_suffix();
  name_ = std::string(kPrefix) + std::to_string(::getpid()) + suffix;
  for (const std::string& name : names_in(".", parent_.get())) {
    if (!name.starts_with(kPrefix) || !name.ends_with(suffix)) continue;
    const pid_t owner = leading_number(name.substr(kPrefix.size()));
    if (name == name_ || (owner > 0 && ::kill(owner, 0) != 0 && errno == ESRCH)) {
      ::unlinkat(parent_.get(), name.c_str(), AT_REMOVEDIR);
    }
  }
}

void Cgroup::create() {
  check(::mkdirat(parent_.get(), name_.c_str(), 0755), "create a cgroup in", parent_folder_);
  folder_ = open_at(parent_.get(), name_, O_PATH);
}

void Cgroup::remove() {
  if (!folder_) return;
  folder_.reset();
  // A process that has been reaped may take a moment longer to leave.
  for (int tries = 0; tries < 2000; ++tries) {
    if (::unlinkat(parent_.get(), name_.c_str(), AT_REMOVEDIR) == 0 || errno != EBUSY) return;
    ::usleep(1000);
  }
}

bool Cgroup::has(const std::string& file) const {
  return ::faccessat(folder_.get(), file.c_str(), F_OK, 0) == 0;
}

UniqueFd Cgroup::open(const std::string& file, int flags) const {
  return open_at(folder_.get(), file, flags);
}

std::string Cgroup::read(const std::string& file) const {
  return read_from_start(open(file, O_RDONLY).get());
}

void Cgroup::write(const std::string& file, std::string_view text) const {
  write_setting(file, text, folder_.get());
}

bool Cgroup::try_write(const std::string& file, std::string_view text) const {
  return helper::try_write(file, text, folder_.get());
}

}  // namespace judge::helper
