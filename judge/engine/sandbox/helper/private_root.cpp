#include "engine/sandbox/helper/private_root.hpp"

#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>

#include <filesystem>

#include "engine/sandbox/helper/host_view.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

namespace fs = std::filesystem;

// The new root is built on top of this folder, which every machine has. What it covers was opened
// beforehand.
constexpr const char* kStage = "/dev";

struct Binding {
  UniqueFd source;
  std::string target;  // relative to the new root
  bool is_device = false;
};

// The kernel's struct mount_attr, which not every C library declares.
struct MountAttributes {
  std::uint64_t set, clear, propagation, user_namespace;
};

bool has_mount_setattr() {
  static const bool has =
      ::syscall(SYS_mount_setattr, -1, "", 0, nullptr, 0) < 0 && errno == EINVAL;
  return has;
}

void restrict_mount(const std::string& target, bool is_device) {
  // These three have the same values as MS_ flags and as attributes.
  const unsigned long flags = MS_RDONLY | MS_NOSUID | (is_device ? 0 : MS_NODEV);
  if (has_mount_setattr()) {
    MountAttributes attributes{.set = flags};
    check(::syscall(SYS_mount_setattr, AT_FDCWD, target.c_str(), AT_RECURSIVE, &attributes,
                    sizeof attributes),
          "protect", target);
    return;
  }
  // Before Linux 5.12. A remount in a user namespace must repeat what the host forbade.
  struct statvfs host {};
  check(::statvfs(target.c_str(), &host), "examine", target);
  const unsigned long kept = host.f_flag & (ST_NOEXEC | ST_NODEV);
  check(::mount(nullptr, target.c_str(), nullptr, MS_REMOUNT | MS_BIND | flags | kept, nullptr),
        "protect", target);
}

void make_parents(const fs::path& path) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
}

void bind(const Binding& binding) {
  const char* target = binding.target.c_str();
  struct stat status {};
  check(::fstat(binding.source.get(), &status), "examine", target);
  make_parents(target);
  check(S_ISDIR(status.st_mode) ? ::mkdir(target, 0755) : ::mknod(target, S_IFREG | 0644, 0),
        "create", target);
  // Mounts below the source come along only where they can be made read-only too.
  const std::string source = "/proc/self/fd/" + std::to_string(binding.source.get());
  check(::mount(source.c_str(), target, nullptr, MS_BIND | (has_mount_setattr() ? MS_REC : 0),
                nullptr),
        "mount", target);
  restrict_mount(target, binding.is_device);
}

void link(const std::string& path, const std::string& target) {
  make_parents(path);
  check(::symlink(target.c_str(), path.c_str()), "create", path);
}

std::vector<Binding> open_sources(const protocol::Setup& setup, const HostView& view) {
  std::vector<Binding> bindings;
  const auto add = [&](const std::string& source, const std::string& target, bool is_device) {
    bindings.push_back({open_at(AT_FDCWD, source, O_PATH), target.substr(1), is_device});
  };
  for (const char* device : {"/dev/null", "/dev/random", "/dev/urandom"}) add(device, device, true);
  // /dev/full reads as zeros too, but cannot be mapped into shared memory that no process owns.
  add(has_cgroups(setup.level) ? "/dev/zero" : "/dev/full", "/dev/zero", true);
  for (const std::string& path : view.shown) add(path, path, false);
  for (const protocol::SharedFile& file : setup.shared_files) {
    add(file.path, std::string(kFilesFolder) + "/" + file.name, false);
  }
  return bindings;
}

void add_standard_entries() {
  for (const char* folder : {kFilesFolder, kWorkFolder, "/proc"}) {
    fs::create_directory(folder + 1);
  }
  // In a user namespace, /proc can be mounted only while a whole one is there already. Each run
  // covers this one with its own, and no program can unmount that.
  check(::mount("/proc", "proc", nullptr, MS_BIND | MS_REC, nullptr), "mount /proc");
  link("dev/fd", "/proc/self/fd");
  link("dev/stdin", "/proc/self/fd/0");
  link("dev/stdout", "/proc/self/fd/1");
  link("dev/stderr", "/proc/self/fd/2");
  // Either may be taken, by a toolchain that is installed there.
  for (const char* temporary : {"tmp", "dev/shm"}) {
    if (!fs::exists(fs::symlink_status(temporary))) link(temporary, kWorkFolder);
  }
}

}  // namespace

void enter_private_root(const protocol::Setup& setup) {
  check(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make mounts private");
  const HostView view = plan_host_view(setup);
  const std::vector<Binding> bindings = open_sources(setup, view);

  check(::mount("root", kStage, "tmpfs", MS_NOSUID | MS_NODEV, "mode=755"), "mount a new root");
  check(::chdir(kStage), "enter the new root");
  for (const Binding& binding : bindings) bind(binding);
  for (const std::string& folder : view.hidden) {
    check(::mount("hidden", folder.c_str() + 1, "tmpfs", MS_RDONLY, "mode=555"), "hide", folder);
  }
  for (const auto& [path, target] : view.links) link(path.substr(1), target);
  add_standard_entries();

  check(::syscall(SYS_pivot_root, ".", "."), "switch to the new root");
  check(::umount2(".", MNT_DETACH), "let go of the host's root");
  check(::chdir("/"), "enter the new root");
}

void make_root_read_only() {
  check(::mount(nullptr, "/", nullptr, MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID | MS_NODEV,
                nullptr),
        "make the root read-only");
}

}  // namespace judge::helper
