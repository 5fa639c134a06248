#pragma once

#include <sys/types.h>

#include <filesystem>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace judge::testing {

struct Command {
  std::vector<std::string> arguments;  // the first is the program's path
  std::filesystem::path folder = ".";
  std::map<std::string, std::string> environment;  // nothing is inherited
  std::string input;
  std::optional<uid_t> user;      // also the group; only root may set it
  bool on_terminal = false;       // all three streams are one terminal, on which `input` is typed
  bool as_in_docker = false;      // see docker.hpp
  bool without_landlock = false;  // with as_in_docker
};

struct Outcome {
  std::optional<int> exit_code;  // empty after death by a signal
  std::optional<int> signal;
  std::string out;  // on a terminal, all that was shown
  std::string err;
  long peak_memory_kib = 0;  // of the process, or of the largest child that it waited for
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

// A running command, in a process group of its own. Killed on destruction unless waited for.
class Process {
 public:
  explicit Process(const Command& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t pid() const { return pid_; }

  // Sends SIGINT to the whole group, as a terminal does.
  void press_ctrl_c() const;

  // Collects the output until it closes and the process ends. Throws if that takes minutes.
  Outcome wait();

 private:
  // The engine has its own, but its tests must not depend on the code that they test.
  struct Descriptor {
    Descriptor() = default;
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int fd = -1;
  };

  pid_t pid_ = -1;
  Descriptor out_;
  Descriptor err_;
};

Outcome run_command(const Command& command);

}  // namespace judge::testing
