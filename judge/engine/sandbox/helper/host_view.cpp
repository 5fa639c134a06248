#include "engine/sandbox/helper/host_view.hpp"

#include <algorithm>
#include <filesystem>

#include "engine/sandbox/helper/obstacle.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxLinks = 40;

// As realpath(), but notes the links that it follows. Empty for a path that leads nowhere.
fs::path resolve(const fs::path& path, std::map<std::string, std::string>& links, int depth = 0) {
  fs::path real = "/";
  for (const fs::path& part : path.relative_path()) {
    if (part.empty() || part == ".") continue;
    const fs::path next = part == ".." ? real.parent_path() : real / part;
    std::error_code error;
    const fs::file_status status = fs::symlink_status(next, error);
    if (error || depth > kMaxLinks) return {};
    if (fs::is_symlink(status)) {
      const fs::path target = fs::read_symlink(next);
      links[next] = target;
      real = resolve(real / target, links, depth + 1);
      if (real.empty()) return {};
    } else {
      real = next;
    }
  }
  return real;
}

bool lies_in_any(const std::string& path, const std::vector<std::string>& folders) {
  return std::ranges::any_of(folders, [&](const auto& folder) { return is_within(path, folder); });
}

std::vector<std::string> outermost(std::vector<std::string> paths) {
  std::ranges::sort(paths);
  std::vector<std::string> kept;
  for (const std::string& path : paths) {
    if (!lies_in_any(path, kept)) kept.push_back(path);
  }
  return kept;
}

}  // namespace

HostView plan_host_view(const protocol::Setup& setup) {
  HostView view;
  for (const std::string& mount : setup.mounts) {
    const fs::path real = resolve(mount, view.links);
    if (real == "/")
      throw Obstacle(message_id("refusing to show the whole file system: {}"), mount);
    if (!real.empty()) view.shown.push_back(real);
  }
  view.shown = outermost(view.shown);
  std::erase_if(view.links, [&](const auto& link) { return lies_in_any(link.first, view.shown); });

  for (const std::string& folder : setup.hidden) {
    std::error_code error;
    if (lies_in_any(folder, view.shown) && fs::is_directory(folder, error)) {
      view.hidden.push_back(folder);
    }
  }
  view.hidden = outermost(view.hidden);
  return view;
}

}  // namespace judge::helper
