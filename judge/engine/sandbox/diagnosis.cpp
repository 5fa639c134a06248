#include "engine/sandbox/diagnosis.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "base/files.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "engine/sandbox/sandbox.hpp"

namespace judge {
namespace {

bool is_set_to(const std::string& setting, std::string_view value) {
  return trim(try_read_file("/proc/sys/" + replace_all(setting, ".", "/")).value_or("")) == value;
}

std::string shell_word(const std::string& text) {
  return "'" + replace_all(text, "'", "'\\''") + "'";
}

Remedy apparmor_remedy() {
  std::string helper = resolved(sandbox_helper_path());
  for (const std::string special : {"\\", "|", "&"}) {
    helper = replace_all(helper, special, "\\" + special);
  }
  return {msg("let judge's sandbox past AppArmor's rule on user namespaces"),
          fmt::format("sed {} {} | sudo tee /etc/apparmor.d/judge >/dev/null && "
                      "sudo apparmor_parser -r /etc/apparmor.d/judge",
                      shell_word("s|@HELPER@|" + helper + "|"),
                      shell_word(shared_data_folder() / "apparmor.in"))};
}

Remedy as_root() {
  return {msg("run judge as root; programs still run as another user"),
          "sudo " + shell_word(own_executable()) + " doctor"};
}

std::vector<Remedy> remedies_for_namespaces(const Machine& machine) {
  if (machine.in_container) {
    return {{msg("start the container with the right to make namespaces and cgroups, which weakens "
                 "the container itself"),
             "docker run --privileged --cgroupns=private IMAGE"}};
  }
  if (machine.apparmor_restricts_namespaces && !machine.is_root) return {apparmor_remedy()};
  if (!machine.namespace_setting.empty()) {
    return {{msg("allow user namespaces"), "sudo sysctl -w " + machine.namespace_setting}};
  }
  if (!machine.is_root) return {as_root()};
  return {
      {msg("give root back the right to make namespaces, which a service's or a container's "
           "settings have taken away")}};
}

std::vector<Remedy> remedies_for_cgroups(const Machine& machine) {
  if (machine.in_container) return remedies_for_namespaces(machine);
  std::vector<Remedy> remedies;
  if (machine.has_cgroup_v2 && machine.has_systemd && !machine.is_root) {
    remedies.push_back(
        {msg("start your own systemd manager, which hands out cgroups, and log in again"),
         "sudo loginctl enable-linger \"$USER\""});
  }
  if (!machine.is_root) remedies.push_back(as_root());
  if (machine.is_root) {
    remedies.push_back(
        {msg("boot Linux 5.19 or later, with the memory and pids cgroup controllers")});
  }
  return remedies;
}

}  // namespace

Machine Machine::inspect() {
  Machine machine{.is_root = ::geteuid() == 0,
                  .in_container = is_file("/.dockerenv") || is_file("/run/.containerenv"),
                  .has_cgroup_v2 = is_file("/sys/fs/cgroup/cgroup.controllers"),
                  .has_systemd = is_folder("/run/systemd/system"),
                  .apparmor_restricts_namespaces =
                      is_set_to("kernel.apparmor_restrict_unprivileged_userns", "1")};
  if (is_set_to("kernel.unprivileged_userns_clone", "0")) {
    machine.namespace_setting = "kernel.unprivileged_userns_clone=1";
  } else if (is_set_to("user.max_user_namespaces", "0")) {
    machine.namespace_setting = "user.max_user_namespaces=15000";
  }
  return machine;
}

std::vector<LevelTrial> try_every_level() {
  std::vector<LevelTrial> trials;
  for (const Isolation level : isolation_levels()) trials.push_back({level, obstacle_to(level)});
  return trials;
}

Message summary_of(Isolation level) {
  if (has_cgroups(level)) return msg("namespaces, seccomp and cgroups");
  if (level == Isolation::namespaces) return msg("namespaces, seccomp and measured memory");
  return level == Isolation::landlock ? msg("Landlock, seccomp and measured memory")
                                      : msg("no sandbox");
}

std::vector<Message> weaknesses_of(Isolation level) {
  if (level == Isolation::none) {
    return {msg("a program can read the answers, and do whatever its user can")};
  }
  std::vector<Message> weaknesses = {
      msg("a program shares the kernel, so a kernel bug can free it")};
  if (!has_cgroups(level)) {
    weaknesses.push_back(msg("memory is polled, so a program can pass its limit for a moment"));
    weaknesses.push_back(msg("a solution may start threads, but no processes"));
  }
  if (level == Isolation::landlock) {
    weaknesses.push_back(
        msg("a program that guesses a file's path learns its size, though not "
            "what it holds"));
    weaknesses.push_back(msg("the working folder is on disk, and its size is polled too"));
  }
  return weaknesses;
}

std::vector<Remedy> remedies_for(std::optional<Isolation> strongest, const Machine& machine) {
  if (strongest && has_cgroups(*strongest)) return {};
  if (strongest == Isolation::namespaces) return remedies_for_cgroups(machine);
  std::vector<Remedy> remedies = remedies_for_namespaces(machine);
  if (!strongest)
    remedies.push_back({msg("boot Linux 5.13 or later, with landlock in its lsm= list")});
  return remedies;
}

}  // namespace judge
