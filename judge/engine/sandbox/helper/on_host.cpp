#include "engine/sandbox/helper/on_host.hpp"

#include <sys/prctl.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <map>
#include <set>

#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

namespace fs = std::filesystem;

std::map<pid_t, std::vector<pid_t>> children_by_parent() {
  std::map<pid_t, std::vector<pid_t>> children;
  for (const std::string& name : names_in("/proc")) {
    const pid_t pid = leading_number(name);
    if (pid == 0) continue;
    const std::string stat = try_read("/proc/" + name + "/stat").value_or("");
    const std::vector<std::string> fields = split(stat.substr(stat.rfind(')') + 1), ' ');
    if (fields.size() > 1) children[leading_number(fields[1])].push_back(pid);
  }
  return children;
}

}  // namespace

OnHost::OnHost(const protocol::Setup& setup, std::optional<uid_t> stranger)
    : folder_(setup.temporary_folder, stranger),
      files_folder_(folder_.path() + "/box"),
      scratch_(folder_.path(), stranger) {
  check(::mkdir(files_folder_.c_str(), 0755), "create", files_folder_);
  // The program inherits a descriptor, since the file's own folder may be closed to it.
  for (const protocol::SharedFile& file : setup.shared_files) {
    const int fd = shared_files_.emplace_back(open_at(AT_FDCWD, file.path, O_PATH)).get();
    const fs::path link = fs::path(files_folder_) / file.name;
    fs::create_directories(link.parent_path());
    fs::create_symlink("/proc/self/fd/" + std::to_string(fd), link);
  }
}

void OnHost::prepare_run(const Limits& limits) {
  check(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt the run's orphans");
  scratch_limit_bytes_ = limits.scratch_bytes;
  is_overfull_ = false;
  scratch_.create();
  check(::chdir(scratch_.path().c_str()), "enter the working folder");
}

bool OnHost::enter() noexcept {
  for (const UniqueFd& file : shared_files_) {
    if (::fcntl(file.get(), F_SETFD, 0) != 0) return false;
  }
  return ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0;
}

std::vector<pid_t> OnHost::processes(pid_t /*program*/) const {
  std::map<pid_t, std::vector<pid_t>> children = children_by_parent();
  std::vector<pid_t> found = std::move(children[::getpid()]);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const std::vector<pid_t> more = std::move(children[found[i]]);
    found.insert(found.end(), more.begin(), more.end());
  }
  return found;
}

std::uint64_t OnHost::scratch_bytes_used() const {
  const Scratch::Use use = scratch_.measure();
  is_overfull_ |= !use.is_measurable || use.bytes > scratch_limit_bytes_;
  used_bytes_ = use.bytes;
  return std::min(use.bytes, scratch_limit_bytes_);
}

protocol::Disk OnHost::disk() const {
  constexpr std::uint64_t kFewFiles = 16;
  struct statvfs disk {};
  check(::statvfs(folder_.path().c_str(), &disk), "examine", folder_.path());
  // A file system that has no limit of either kind reports a total of zero.
  const bool lacks_files = disk.f_files > 0 && disk.f_favail < kFewFiles;
  const std::uint64_t free_bytes = disk.f_blocks > 0 ? disk.f_bavail * disk.f_frsize : UINT64_MAX;
  return {.used_bytes = used_bytes_, .free_bytes = lacks_files ? 0 : free_bytes};
}

// Only the supervisor's own children are signalled by number: nobody else can reap them, so their
// numbers cannot have passed to other processes. As each dies, its children become such.
void OnHost::kill_all(pid_t program) const {
  ::kill(-program, SIGKILL);
  std::set<pid_t> dead;
  for (std::size_t known = SIZE_MAX; known != dead.size();) {
    known = dead.size();
    const std::vector<pid_t> children = children_by_parent()[::getpid()];
    for (const pid_t pid : children) ::kill(pid, SIGKILL);
    for (const pid_t pid : children) {
      siginfo_t ignored{};
      if (dead.insert(pid).second) ::waitid(P_PID, pid, &ignored, WEXITED | WNOWAIT | __WALL);
    }
  }
}

std::unique_ptr<Confinement> leave_unconfined(const protocol::Setup& setup,
                                              std::optional<uid_t> stranger) {
  return std::make_unique<OnHost>(setup, stranger);
}

}  // namespace judge::helper
