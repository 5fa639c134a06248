#pragma once

#include <sys/types.h>

#include <memory>
#include <optional>
#include <vector>

#include "engine/sandbox/protocol.hpp"

namespace judge::helper {

// What keeps a program away from the rest of the machine. Its calls come from three processes that
// share their memory and take turns: the helper, a run's supervisor, and the program before exec.
class Confinement {
 public:
  virtual ~Confinement() = default;

  // In the helper. The program's files are written between these two.
  virtual protocol::Ready folders() const = 0;
  virtual void seal() = 0;

  virtual int supervisor_clone_flags() const = 0;
  virtual int program_clone_flags() const = 0;

  // In the supervisor: makes an empty working folder the current one.
  virtual void prepare_run(const Limits& limits) = 0;
  // In the program; false, with errno, on failure.
  virtual bool enter() noexcept = 0;
  // In the supervisor.
  virtual std::vector<pid_t> processes(pid_t program) const = 0;
  virtual std::uint64_t scratch_bytes_used() const = 0;
  virtual void kill_all(pid_t program) const = 0;

  // The rest is for a working folder that the kernel neither bounds nor removes.

  // In the supervisor, once the program has started: a descriptor to watch, or -1. When it is
  // readable, the program is waiting for answer_request().
  virtual int requests(pid_t /*program*/) { return -1; }
  virtual void answer_request() {}
  virtual bool is_folder_overfull() const { return false; }
  virtual protocol::Disk disk() const { return {}; }
  // In the helper, after the result has been sent.
  virtual void finish_run() {}
};

inline constexpr int kMaxScratchFiles = 8192;

// A root of the sandbox's own, and fresh process, mount and IPC namespaces for each run.
std::unique_ptr<Confinement> confine_by_namespaces(const protocol::Setup& setup,
                                                   std::optional<uid_t> stranger);

// Folders on the host, with Landlock and a stricter system-call filter around each run.
std::unique_ptr<Confinement> confine_by_landlock(const protocol::Setup& setup,
                                                 std::optional<uid_t> stranger);

// The same folders, and nothing around them.
std::unique_ptr<Confinement> leave_unconfined(const protocol::Setup& setup,
                                              std::optional<uid_t> stranger);

}  // namespace judge::helper
