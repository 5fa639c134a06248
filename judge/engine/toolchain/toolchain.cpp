#include "engine/toolchain/toolchain.hpp"

#include <glob.h>
#include <unistd.h>

#include <algorithm>
#include <mutex>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "engine/toolchain/dependencies.hpp"
#include "engine/toolchain/placeholders.hpp"
#include "engine/toolchain/shims.hpp"

namespace judge {
namespace {

// Static programs from gold are known to behave as those from ld only here.
#ifdef __x86_64__
constexpr bool kFastLinkerIsSafe = true;
#else
constexpr bool kFastLinkerIsSafe = false;
#endif

std::vector<fs::path> matching(const std::string& pattern) {
  static std::mutex glob_mutex;
  const std::lock_guard lock(glob_mutex);
  glob_t found{};
  std::vector<fs::path> paths;
  if (::glob(pattern.c_str(), GLOB_NOSORT, nullptr, &found) == 0) {
    paths.assign(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  }
  ::globfree(&found);
  std::ranges::sort(paths);
  return paths;
}

std::string as_pattern(const fs::path& path) {
  std::string pattern;
  for (const char c : path.native()) {
    if (c == '*' || c == '?' || c == '[' || c == '\\') pattern += '\\';
    pattern += c;
  }
  return pattern;
}

bool others_may_enter(const fs::path& path) {
  std::error_code error;
  return (fs::status(path, error).permissions() & fs::perms::others_exec) != fs::perms::none;
}

// Without mounts of its own, a program walks the host's folders.
bool walks_host_folders(Sandbox& sandbox) {
  try {
    return sandbox.level() == Isolation::landlock || sandbox.level() == Isolation::none;
  } catch (const SystemError&) {
    return false;  // whoever starts a sandbox will hear why
  }
}

// Under root, programs run as another user. Empty when nothing keeps that user from the tool.
fs::path closed_part_of(const fs::path& tool, Sandbox& sandbox) {
  if (::geteuid() != 0) return {};
  fs::path target = resolved(tool);
  if (!others_may_enter(target)) return target;
  for (fs::path folder : {tool, target}) {
    while (folder.has_relative_path()) {
      folder = folder.parent_path();
      if (!others_may_enter(folder)) return walks_host_folders(sandbox) ? folder : "";
    }
  }
  return {};
}

// Some tools find their library from the path that they were started by, and others, such as
// clang++, act by the name.
fs::path path_to_start(const fs::path& tool) {
  const fs::path target = resolved(tool);
  return target.filename().native().starts_with(tool.filename().native()) ? target : tool;
}

fs::path find_tool(const std::string& name, const Language& language, Sandbox& sandbox,
                   const fs::path& first_choice = {}) {
  std::vector<fs::path> candidates = find_all_on_path(name);
  if (is_file(first_choice)) candidates.insert(candidates.begin(), first_choice);
  Message obstacle;
  for (const fs::path& candidate : candidates) {
    const fs::path behind = tool_behind(candidate);
    if (behind.empty()) {
      if (obstacle.empty()) obstacle = msg("{} stands for none that judge can find", candidate);
      continue;
    }
    fs::path tool = path_to_start(behind);
    const fs::path closed = closed_part_of(tool, sandbox);
    if (closed.empty()) return tool;
    obstacle = msg("under root, programs run as another user, to whom {} is closed", closed);
  }
  throw MissingTool("",
                    obstacle.empty() ? msg("{} needs {}, which is not on PATH", language.name, name)
                                     : msg("{} needs {}, and the one on PATH cannot be used: {}",
                                           language.name, name, obstacle),
                    installation_advice(language));
}

bool holds_home(const fs::path& folder) {
  const std::string home = environment("HOME");
  return !home.empty() && is_within(resolved(home), folder);
}

fs::path prefix_of(const fs::path& program) {
  return resolved(program).parent_path().parent_path();
}

fs::path conda_environment_of(const fs::path& program) {
  for (fs::path folder = prefix_of(program); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (is_folder(folder / "conda-meta")) return folder;
  }
  return {};
}

// The parts of a prefix such as /opt/gcc that hold software. A home folder's are the user's own.
void show_software_folders(const fs::path& prefix, std::vector<fs::path>& mounts) {
  if (holds_home(prefix)) return;
  for (fs::path& folder : matching(as_pattern(prefix) + "/*-linux-*")) {
    mounts.push_back(std::move(folder));
  }
  for (const char* name : {"bin", "include", "lib", "lib64", "libexec"}) {
    mounts.push_back(prefix / name);
  }
}

void show_program(const fs::path& program, const Language& language,
                  std::vector<fs::path>& mounts) {
  const auto is_shown = [&](const fs::path& path) {
    return std::ranges::any_of(mounts,
                               [&](const fs::path& mount) { return is_within(path, mount); });
  };
  const fs::path target = resolved(program);
  const fs::path prefix = prefix_of(program);
  const bool has_prefix = target.parent_path().filename() == "bin" && !holds_home(prefix);
  if (has_prefix && !is_shown(target)) show_software_folders(prefix, mounts);
  // conda's packages share the libraries of their environment.
  if (const fs::path conda = conda_environment_of(program); !conda.empty()) {
    show_software_folders(conda, mounts);
  }
  for (const std::string& pattern : language.needs) {
    if (contains(pattern, "{prefix}") && (!has_prefix || prefix == "/usr")) continue;
    for (fs::path& path : matching(expand(pattern, {{"prefix", {as_pattern(prefix)}}}))) {
      mounts.push_back(std::move(path));
    }
  }
  if (!is_shown(program) || !is_shown(target)) mounts.push_back(program);
}

}  // namespace

Message installation_advice(const Language& language) {
  if (language.package.empty()) return msg("install {} and put it on PATH", language.tool);
  return msg("install it; on Debian or Ubuntu: sudo apt-get install {}", language.package);
}

Toolchain find_toolchain(const Language& language, Sandbox& sandbox) {
  Toolchain toolchain{.tool = find_tool(language.tool, language, sandbox),
                      .mounts = system_folders()};
  const fs::path target = resolved(toolchain.tool);
  const fs::path prefix = prefix_of(target);
  show_program(toolchain.tool, language, toolchain.mounts);

  Hasher identity;
  identity.add(file_stamp(target));
  if (!language.runtime.empty()) {
    toolchain.runtime =
        find_tool(language.runtime, language, sandbox, target.parent_path() / language.runtime);
    show_program(toolchain.runtime, language, toolchain.mounts);
    identity.add(file_stamp(toolchain.runtime));
  }
  for (const std::string& pattern : language.witnesses) {
    for (const fs::path& file : matching(expand(pattern, {{"prefix", {as_pattern(prefix)}}}))) {
      identity.add(file_stamp(file));
    }
  }
  for (const std::string& pattern : language.own_needs) {
    if (contains(pattern, "{prefix}")) continue;  // a part of the tool
    for (const fs::path& path : matching(pattern)) identity.add(tree_stamp(path));
  }
  if (kFastLinkerIsSafe && !language.fast_linker.empty()) {
    const std::string stamp = file_stamp(target.parent_path() / ("ld." + language.fast_linker));
    if (!stamp.empty()) toolchain.fast_linker = language.fast_linker;
    identity.add(stamp);
  }
  toolchain.identity = identity.finish();
  return toolchain;
}

std::vector<std::string> tool_environment(const Language& language, const Toolchain& toolchain) {
  std::vector<std::string> variables = language.environment;
  std::string path = "PATH=";
  for (const fs::path& program : {toolchain.runtime, toolchain.tool}) {
    if (!program.empty()) path += program.parent_path().native() + ':';
  }
  variables.push_back(path + "/usr/bin:/bin");
  if (const fs::path conda = conda_environment_of(toolchain.tool); !conda.empty()) {
    variables.push_back("CONDA_PREFIX=" + conda.native());  // by which its wrappers find the tool
  }
  return variables;
}

}  // namespace judge
