#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace judge::e2e {

// What a test puts around a sandbox to see whether a program reaches it: files, listeners on
// loopback, a process and shared memory. All of it is open to everyone, so that only the sandbox
// protects it.
class Surroundings {
 public:
  // The process is `user`'s.
  Surroundings(const std::filesystem::path& folder, std::optional<uid_t> user);
  Surroundings(const Surroundings&) = delete;
  ~Surroundings();

  // For a C program: OUTSIDE, DIARY, NEIGHBOUR, TCP_PORT, UDP_PORT, SOCKET_PATH, SOCKET_NAME and
  // SHARED_MEMORY.
  std::string definitions() const { return definitions_; }

  // Compare this before and after.
  std::map<std::string, std::string> state(const std::vector<std::filesystem::path>& more) const;

 private:
  void define(const std::string& name, const std::string& value);
  void listen_on_loopback(const std::string& name, int type);
  void listen_locally(const std::string& address, int type);

  std::filesystem::path folder_;
  std::string definitions_;
  testing::Process neighbour_;
  std::vector<int> listeners_;
  int shared_memory_ = -1;
};

// Lets everyone read and write all that is at or below `folder`.
void open_to_all(const std::filesystem::path& folder);

}  // namespace judge::e2e
