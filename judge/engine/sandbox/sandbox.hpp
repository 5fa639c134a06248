#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "base/message.hpp"
#include "engine/sandbox/isolation.hpp"
#include "engine/sandbox/sandbox_process.hpp"

namespace judge {

// Why a trial run at that level fails on this machine; nothing when it works.
std::optional<Message> obstacle_to(Isolation level, std::shared_ptr<Reaper> reaper = {});

// Starts sandboxes at one level of isolation. Safe to share between threads.
class Sandbox {
 public:
  // Without `forced`, the level is the strongest that works here.
  explicit Sandbox(std::optional<Isolation> forced = {});

  // Finds the level by a trial run, on first use. Throws SystemError when none works, or when the
  // forced one does not.
  Isolation level();

  // Keeps a folder, such as a workspace or the cache, from later sandboxes even if it lies inside
  // one of their mounts.
  void hide(const fs::path& folder);
  // The same for folders that take time to list. `list` is called when the first sandbox starts.
  void hide_later(std::function<std::vector<fs::path>()> list) { list_hidden_ = std::move(list); }

  SandboxProcess start(const SandboxProcessOptions& options);

 private:
  std::mutex mutex_;
  std::optional<Isolation> forced_;
  std::optional<Isolation> level_;
  std::vector<fs::path> hidden_;
  std::function<std::vector<fs::path>()> list_hidden_;
  std::once_flag is_listed_;
  std::shared_ptr<Reaper> reaper_;
};

}  // namespace judge
