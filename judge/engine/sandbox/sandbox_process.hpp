#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "base/file_set.hpp"
#include "engine/sandbox/isolation.hpp"
#include "engine/sandbox/part.hpp"
#include "engine/sandbox/policy.hpp"
#include "result/limits.hpp"

namespace judge {

class Reaper;

struct SandboxProcessOptions {
  Policy policy = Policy::solution;
  // Read-only and executable, in SandboxProcess::files_folder().
  FileSet files;
  // Host files and folders, shown read-only at their own paths, with every symbolic link on the
  // way to them. Missing ones are skipped. A static program needs none; see system_folders().
  std::vector<fs::path> mounts;
  // Large host files that appear in files_folder() under `name` without being copied, whoever owns
  // them and wherever they are. The file itself must be readable by all.
  struct SharedFile {
    std::string name;
    fs::path path;
  };
  std::vector<SharedFile> shared_files;
};

// The system's programs, libraries and headers: what a compiler or a dynamic program needs.
std::vector<fs::path> system_folders();

struct RunRequest {
  // The first is the program's absolute path inside the sandbox.
  std::vector<std::string> arguments;
  // NAME=VALUE, added to or replacing PATH, HOME, TMPDIR, USER and LANG.
  std::vector<std::string> environment;
  Limits limits;
  Blob input;
  // Put in the working folder, writable and executable, before the program starts.
  FileSet files;
  // Shell patterns, in which * also matches a slash. The regular files in the working folder that
  // match are returned once the program has ended.
  std::vector<std::string> collect;
  // Sends standard error to `output` too, in the order written.
  bool merge_errors = false;
  // The caller's descriptors, for a run that talks to another.
  struct Dialogue {
    Part part = Part::alone;
    int input = -1;   // a pipe, in place of RunRequest::input
    int output = -1;  // a pipe, in place of RunResult::output
    int link = -1;    // one of a pair of sockets, to stay open until the run's end is known
  } dialogue;
};

struct RunResult : Usage {
  Blob output;  // cut at the output limit
  Blob errors;
  FileSet files;
  // For an interactor: how long after its start the dialogue was last seen to move.
  Duration last_exchange{};
};

// One sandbox, set up once for one program. Each run gets fresh processes, a fresh working folder
// and fresh accounts. It serves one thread at a time, and never two submissions.
//
// What a program does is a RunResult. A fault of the sandbox or the machine is a SystemError, and
// so is a program that cannot be started at all. Ctrl-C stops the run and throws Interrupted.
class SandboxProcess {
 public:
  // `hidden` folders stay out of sight even when they lie inside a mount. Without a `reaper`, the
  // destructor waits until the sandbox is gone.
  SandboxProcess(Isolation level, const SandboxProcessOptions& options,
                 const std::vector<fs::path>& hidden = {}, std::shared_ptr<Reaper> reaper = {});
  SandboxProcess(SandboxProcess&& other) noexcept;
  SandboxProcess& operator=(SandboxProcess&& other) noexcept;
  ~SandboxProcess();

  // Paths inside the sandbox. They may differ between sandboxes, so keep them out of cache
  // keys and cached results.
  const std::string& files_folder() const;
  const std::string& work_folder() const;  // also the current folder, HOME and TMPDIR

  // Ends as Ending::cancelled soon after `stop` is requested.
  RunResult run(const RunRequest& request, const std::stop_token& stop = {});

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
  Policy policy_;
};

}  // namespace judge
