#include "toolchain/toolchain.hpp"

#include <fmt/core.h>
#include <glob.h>

#include <algorithm>
#include <mutex>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "toolchain/placeholders.hpp"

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

// Launchers that pose as the compiler need a cache or a network, and the sandbox has neither.
fs::path find_tool(const std::string& name) {
  for (const fs::path& candidate : find_all_on_path(name)) {
    const std::string target = resolved(candidate).filename();
    if (!is_one_of(target, {"ccache", "sccache", "distcc", "icecc"})) return candidate;
  }
  return {};
}

// The parts of a prefix such as /opt/gcc that hold software. A home folder's are the user's own.
std::vector<fs::path> software_folders(const fs::path& prefix) {
  if (const std::string home = environment("HOME"); !home.empty() && resolved(home) == prefix) {
    return {};
  }
  std::vector<fs::path> folders = matching(as_pattern(prefix) + "/*-linux-*");
  for (const char* name : {"bin", "include", "lib", "lib64", "libexec"}) {
    folders.push_back(prefix / name);
  }
  return folders;
}

}  // namespace

std::string installation_advice(const Language& language) {
  if (language.package.empty()) return fmt::format("install {} and put it on PATH", language.tool);
  return "install it; on Debian or Ubuntu: sudo apt-get install " + language.package;
}

Toolchain find_toolchain(const Language& language) {
  Toolchain toolchain{.tool = find_tool(language.tool), .mounts = system_folders()};
  if (toolchain.tool.empty()) {
    throw MissingTool(
        "", fmt::format("{} needs {}, which is not on PATH", language.name, language.tool),
        installation_advice(language));
  }
  const auto is_mounted = [&](const fs::path& path) {
    return std::ranges::any_of(toolchain.mounts,
                               [&](const fs::path& mount) { return is_within(path, mount); });
  };
  const fs::path target = resolved(toolchain.tool);
  const fs::path prefix = target.parent_path().parent_path();
  if (!is_mounted(target) && target.parent_path().filename() == "bin") {
    for (fs::path& folder : software_folders(prefix)) toolchain.mounts.push_back(std::move(folder));
  }
  if (!is_mounted(toolchain.tool) || !is_mounted(target))
    toolchain.mounts.push_back(toolchain.tool);

  Hasher identity;
  identity.add(file_stamp(target));
  for (const std::string& pattern : language.witnesses) {
    for (const fs::path& file : matching(expand(pattern, {{"prefix", {as_pattern(prefix)}}}))) {
      identity.add(file_stamp(file));
    }
  }
  if (kFastLinkerIsSafe && !language.fast_linker.empty()) {
    const std::string stamp = file_stamp(target.parent_path() / ("ld." + language.fast_linker));
    if (!stamp.empty()) toolchain.fast_linker = language.fast_linker;
    identity.add(stamp);
  }
  toolchain.identity = identity.finish();
  return toolchain;
}

std::vector<std::string> tool_environment(const Language& language, const fs::path& tool) {
  std::vector<std::string> variables = language.environment;
  variables.push_back(fmt::format("PATH={}:/usr/bin:/bin", tool.parent_path().native()));
  return variables;
}

}  // namespace judge
