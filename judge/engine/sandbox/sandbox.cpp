#include "engine/sandbox/sandbox.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "engine/sandbox/cgroup_delegation.hpp"
#include "engine/sandbox/reaper.hpp"

namespace judge {

// Some machines allow a namespace and then deny every mount in it, so only a whole run tells.
std::optional<Message> obstacle_to(Isolation level, std::shared_ptr<Reaper> reaper) {
  try {
    if (level == Isolation::cgroup_v2) obtain_delegated_cgroup();
    const RunResult trial = SandboxProcess(level, {}, {}, std::move(reaper)).run({});
    if (trial.succeeded()) return std::nullopt;
    return msg("a trial run failed");
  } catch (const SystemError& error) {
    if (!error.fix().empty()) throw;  // judge itself is broken, whatever the level
    return error.cause();
  }
}

namespace {

Isolation strongest_level(const std::shared_ptr<Reaper>& reaper) {
  std::vector<Message> lines = {msg("no level of isolation works on this machine")};
  for (const Isolation level : isolation_levels()) {
    const std::optional<Message> obstacle = obstacle_to(level, reaper);
    if (!obstacle) return level;
    lines.push_back(msg("{}: {}", name_of(level), *obstacle));
  }
  throw SystemError("sandbox", join(lines, "\n    "),
                    msg("judge doctor says how to get one; for programs that you trust, "
                        "--isolation none runs them unconfined"));
}

Isolation checked(Isolation level) {
  if (const std::optional<Message> obstacle = obstacle_to(level)) {
    throw SystemError("sandbox", msg("{} does not work here: {}", name_of(level), *obstacle),
                      msg("leave out --isolation to take the strongest level that works"));
  }
  return level;
}

}  // namespace

Sandbox::Sandbox(std::optional<Isolation> forced)
    : forced_(forced), reaper_(std::make_shared<Reaper>()) {}

Isolation Sandbox::level() {
  const std::lock_guard lock(mutex_);
  if (!level_) level_ = forced_ ? checked(*forced_) : strongest_level(reaper_);
  return *level_;
}

void Sandbox::hide(const fs::path& folder) {
  if (folder.empty()) return;
  const fs::path real = resolved(folder);
  const std::lock_guard lock(mutex_);
  if (std::ranges::find(hidden_, real) == hidden_.end()) hidden_.push_back(real);
}

SandboxProcess Sandbox::start(const SandboxProcessOptions& options) {
  const Isolation chosen = level();
  std::call_once(is_listed_, [this] {
    if (!list_hidden_) return;
    for (const fs::path& folder : list_hidden_()) hide(folder);
  });
  std::unique_lock lock(mutex_);
  const std::vector<fs::path> hidden = hidden_;
  lock.unlock();
  return {chosen, options, hidden, reaper_};
}

}  // namespace judge
