#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "base/unique_fd.hpp"

namespace judge::helper {

// A sandbox's private folder among the host's temporary files. It is locked while the sandbox
// lives, which is how a later sandbox tells what a killed one has left.
class HostFolder {
 public:
  // In `preferred` if programs can run there. `stranger` may pass through it.
  HostFolder(const std::string& preferred, std::optional<uid_t> stranger);
  HostFolder(const HostFolder&) = delete;
  ~HostFolder();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
  UniqueFd lock_;
};

// Removes a folder of any depth and with any modes, in which no process is at work. It follows no
// link. False when something is left.
bool remove_tree(const std::string& path);

}  // namespace judge::helper
