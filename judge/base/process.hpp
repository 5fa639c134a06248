// Starts judge's own helper processes, git and the browser. Nothing that a user wrote is ever
// started from here.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

// A child in a session of its own, so that Ctrl-C reaches judge alone and the child can clean up
// in order. Its standard streams are /dev/null, and it inherits no descriptor but `channel`.
class Process {
 public:
  static constexpr int kChannelFd = 3;

  struct Options {
    fs::path program;
    std::vector<std::string> arguments;
    int channel = -1;  // becomes the child's descriptor kChannelFd
    int errors = -1;   // becomes its standard error
    bool inherit_environment = false;
    // The program runs as an orphan that may outlive judge, and wait() does not wait for it.
    bool detached = false;
  };

  explicit Process(const Options& options);
  Process(const Process&) = delete;
  // Waits for the child.
  ~Process();

  // The status as waitpid() gives it.
  int wait();
  // Sends SIGTERM to the child and to its children.
  void stop() const;

 private:
  pid_t pid_ = -1;
  int status_ = 0;
};

struct Finished {
  bool succeeded = false;
  std::string errors;
};

// Runs one of the user's tools in their environment. Ctrl-C stops it.
Finished run_to_end(const fs::path& program, std::vector<std::string> arguments);

// The first executable file of that name in a folder of PATH; empty when there is none.
fs::path find_on_path(const std::string& name);
std::vector<fs::path> find_all_on_path(const std::string& name);

}  // namespace judge
