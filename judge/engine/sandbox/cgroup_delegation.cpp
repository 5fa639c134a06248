// A version 2 cgroup, other than the root, may hold processes or pass controllers on to cgroups
// below it, but not both. So the cgroups of runs go:
//
//   below our cgroup, when we are alone in it and can step aside into a leaf;
//   below a scope of our own, when our cgroup is systemd's and it grants one;
//   else below the nearest cgroup above ours that we may write to.

#include "engine/sandbox/cgroup_delegation.hpp"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/xattr.h>

#include <cstdlib>
#include <optional>
#include <thread>

#include "base/error.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "base/units.hpp"

namespace judge {
namespace {

constexpr const char* kMount = "/sys/fs/cgroup";
constexpr const char* kLeaf = "judge";
constexpr std::chrono::seconds kPatienceWithSystemd{2};

[[noreturn]] void refuse(const Message& obstacle) {
  throw SystemError("sandbox", obstacle);
}

bool is_present(const fs::path& path) {
  return ::access(path.c_str(), F_OK) == 0;
}

bool is_writable(const fs::path& path) {
  return ::access(path.c_str(), W_OK) == 0;
}

std::vector<std::string> words_in(const fs::path& file) {
  return split_words(try_read_file(file).value_or(""));
}

bool try_write(const fs::path& file, std::string_view text) {
  const UniqueFd fd(::open(file.c_str(), O_WRONLY | O_CLOEXEC));
  return fd && ::write(fd.get(), text.data(), text.size()) == std::ssize(text);
}

bool lists_our_controllers(const fs::path& file) {
  const std::vector<std::string> controllers = words_in(file);
  return is_one_of("memory", controllers) && is_one_of("pids", controllers);
}

// Empty when it lies outside the part of the tree that is mounted.
fs::path own_cgroup() {
  const std::string lines = '\n' + try_read_file("/proc/self/cgroup").value_or("");
  const std::string path(between(lines, "\n0::", "\n"));
  const fs::path folder = kMount + (path == "/" ? "" : path);
  return path.empty() || path.starts_with("/..") || !is_folder(folder) ? fs::path() : folder;
}

bool may_manage(const fs::path& cgroup) {
  return is_writable(cgroup) && is_writable(cgroup / "cgroup.procs");
}

bool is_alone_in(const fs::path& cgroup) {
  return words_in(cgroup / "cgroup.procs") == std::vector{std::to_string(::getpid())};
}

bool pass_controllers_on(const fs::path& cgroup) {
  const fs::path control = cgroup / "cgroup.subtree_control";
  if (lists_our_controllers(control)) return true;
  if (!lists_our_controllers(cgroup / "cgroup.controllers") &&
      (cgroup == kMount || !pass_controllers_on(cgroup.parent_path()))) {
    return false;
  }
  return try_write(control, "+memory +pids");
}

void step_out_of_leaf(const fs::path& cgroup) {
  if (try_write(cgroup / "cgroup.procs", "0")) ::rmdir((cgroup / kLeaf).c_str());
}

bool step_into_leaf(const fs::path& cgroup) {
  if (!may_manage(cgroup) || !is_alone_in(cgroup)) return false;
  ::mkdir((cgroup / kLeaf).c_str(), 0755);  // a failure shows in the move
  if (try_write(cgroup / kLeaf / "cgroup.procs", "0") && pass_controllers_on(cgroup)) return true;
  step_out_of_leaf(cgroup);
  return false;
}

// Until this is undone, nobody can start another process in the cgroup. The last to leave does it,
// which may be the builder of a precompiled header.
void give_cgroup_back() {
  const fs::path leaf = own_cgroup();
  if (leaf.filename() != kLeaf || !is_alone_in(leaf)) return;
  const fs::path cgroup = leaf.parent_path();
  const std::string statistics = try_read_file(cgroup / "cgroup.stat").value_or("");
  if (statistics.starts_with("nr_descendants 1\n") &&
      try_write(cgroup / "cgroup.subtree_control", "-memory -pids")) {
    step_out_of_leaf(cgroup);
  }
}

// Whether systemd runs this machine, and knows us by the pid that we would give it.
bool is_under_systemd() {
  std::error_code error;
  return is_present("/run/systemd/system") &&
         try_read_file("/proc/1/comm").value_or("systemd\n") == "systemd\n" &&
         fs::read_symlink("/proc/self", error) == std::to_string(::getpid());
}

// systemd stops a unit that is not delegated as soon as anything in it runs out of memory.
bool is_kept_by_systemd(const fs::path& cgroup) {
  if (!is_one_of(cgroup.extension().native(), {".scope", ".service"})) return false;
  for (const char* mark : {"user.delegate", "trusted.delegate"}) {
    if (::getxattr(cgroup.c_str(), mark, nullptr, 0) > 0) return false;
  }
  const bool handed_to_us = may_manage(cgroup) && !may_manage(cgroup.parent_path());
  return !handed_to_us && is_under_systemd();
}

// Empty on success, else the obstacle.
std::optional<Message> move_to_new_scope() {
  std::string bus = "/run/dbus/system_bus_socket";
  if (::geteuid() != 0) {
    const std::string user = std::to_string(::geteuid());
    bus = "/run/user/" + user + "/bus";
    const fs::path manager = fs::path(kMount) / "user.slice" / ("user-" + user + ".slice") /
                             ("user@" + user + ".service");
    if (!is_present(manager)) return msg("this user has no systemd session");
    if (!lists_our_controllers(manager / "cgroup.controllers")) {
      return msg("systemd does not delegate the memory and pids controllers to users");
    }
  }
  if (!is_present(bus)) return msg("there is no D-Bus at {} to ask systemd for a scope", bus);
  const fs::path busctl = find_on_path("busctl");
  if (busctl.empty()) return msg("there is no busctl to ask systemd for a scope");

  const std::string pid = std::to_string(::getpid());
  const std::string scope =
      "judge-" + pid + "-" + std::to_string(Clock::now().time_since_epoch().count()) + ".scope";
  const std::string call =
      "--address=unix:path=" + bus + " --timeout=" + std::to_string(kPatienceWithSystemd.count()) +
      " --allow-interactive-authorization=no call org.freedesktop.systemd1"
      " /org/freedesktop/systemd1 org.freedesktop.systemd1.Manager StartTransientUnit"
      " ssa(sv)a(sa(sv)) " +
      scope + " fail 3 PIDs au 1 " + pid + " Delegate b true CollectMode s inactive-or-failed 0";
  if (Process({.program = busctl, .arguments = split_words(call)}).wait() != 0) {
    return msg("systemd did not grant a scope");
  }
  // The answer says only that the job is queued.
  for (const auto start = Clock::now(); own_cgroup().filename() != scope;) {
    if (elapsed_since(start) > kPatienceWithSystemd) return msg("systemd did not start the scope");
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  if (!step_into_leaf(own_cgroup())) return msg("cannot use the scope that systemd granted");
  return std::nullopt;
}

bool find_room_at_or_above(fs::path cgroup) {
  for (; is_within(cgroup, kMount) && may_manage(cgroup); cgroup = cgroup.parent_path()) {
    if (pass_controllers_on(cgroup)) return true;
  }
  return false;
}

Message obstacle_in(const fs::path& cgroup) {
  if (!is_writable(cgroup) && errno == EROFS) return msg("{} is read-only", kMount);
  if (!may_manage(cgroup)) return msg("{} is not delegated to this user", cgroup);
  if (!lists_our_controllers(cgroup / "cgroup.controllers")) {
    return msg("{} was not given the memory and pids controllers", cgroup);
  }
  return msg("{} holds other processes, so cgroups below it cannot limit memory", cgroup);
}

void obtain() {
  struct statfs mounted {};
  if (::statfs(kMount, &mounted) != 0 || mounted.f_type != CGROUP2_SUPER_MAGIC) {
    refuse(msg("{} is not a version 2 cgroup file system", kMount));
  }
  const fs::path cgroup = own_cgroup();
  if (cgroup.empty()) refuse(msg("{} does not show this process's cgroup", kMount));
  if (is_present(cgroup / "memory.current") && !is_present(cgroup / "memory.peak")) {
    refuse(msg("cgroups have no memory.peak before Linux 5.19"));
  }

  if (is_kept_by_systemd(cgroup)) {
    const std::optional<Message> obstacle = move_to_new_scope();
    if (obstacle && !find_room_at_or_above(own_cgroup().parent_path())) refuse(*obstacle);
    return;
  }
  const bool in_leaf_of_a_judge = cgroup.filename() == kLeaf;
  const bool is_root_cgroup = !is_present(cgroup / "cgroup.type");
  if (in_leaf_of_a_judge || is_root_cgroup || !step_into_leaf(cgroup)) {
    if (!find_room_at_or_above(cgroup)) refuse(obstacle_in(cgroup));
  }
  std::atexit(give_cgroup_back);
}

}  // namespace

void obtain_delegated_cgroup() {
  static const std::optional<Message> obstacle = []() -> std::optional<Message> {
    try {
      obtain();
      return std::nullopt;
    } catch (const SystemError& error) {
      return error.cause();
    }
  }();
  if (obstacle) refuse(*obstacle);
}

}  // namespace judge
