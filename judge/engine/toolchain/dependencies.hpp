// The files that a compiler reads besides the source's own, such as the system's headers.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "engine/sandbox/sandbox_process.hpp"
#include "engine/toolchain/cache.hpp"

namespace judge {

// Only a compile tells which those files are, but a key is needed before it. So the cache keeps the
// list from the last compile, and the key moves on whenever one of the files has changed since.
class Dependencies {
 public:
  // `inputs_key` covers all else: the source, the commands and the tools.
  Dependencies(Cache cache, std::string inputs_key);

  // The same before and after record().
  std::string key() const;
  // Whether a compile under key() is on record. If not, nothing that it made may be trusted.
  bool are_current() const { return are_current_; }
  const std::vector<std::string>& files() const { return files_; }

  // For a compile that began after this was made.
  void record(std::vector<std::string> files) const;

 private:
  Cache cache_;
  std::string inputs_key_;
  std::chrono::system_clock::time_point made_ = std::chrono::system_clock::now();
  std::string version_;  // empty until the first change
  std::vector<std::string> files_;
  bool are_current_ = false;
};

// Makes GCC list what it reads, whatever its command line.
void ask_for_dependencies(RunRequest& request);

// Takes that list out of the result. It gives the files within `mounts`, and their folders, which
// change when a new header hides one of those.
std::vector<std::string> take_dependencies(RunResult& result, const std::vector<fs::path>& mounts);

// Changes when any file at or below the path does, or is added or removed.
std::string tree_stamp(const fs::path& path);

}  // namespace judge
