#pragma once

#include <sys/stat.h>

#include <functional>
#include <optional>
#include <string>

#include "base/unique_fd.hpp"

namespace judge::helper {

// A run's working folder on the host's disk. The kernel does not bound it, so it is measured. Files
// that have no name there, but still take room, are kept in a second folder out of the run's reach.
class Scratch {
 public:
  struct Use {
    std::uint64_t bytes = 0;
    bool is_measurable = true;  // false for too many files, too deep, or closed to us
  };

  Scratch(const std::string& parent, std::optional<uid_t> owner)
      : path_(parent + "/scratch"), kept_(parent + "/kept"), owner_(owner) {}

  const std::string& path() const { return path_; }

  void create();
  void remove();
  Use measure() const;

  // Before the program removes a name: whatever file it is will count until the run ends.
  void keep_files();
  UniqueFd make_nameless_file();

 private:
  using Visitor = std::function<void(int folder, const std::string& name, const struct stat&)>;

  static bool walk(int parent, const std::string& name, int depth, int& entries_left,
                   const Visitor& visit);
  void make_kept_folder();

  std::string path_;
  std::string kept_;
  std::optional<uid_t> owner_;
  bool has_kept_folder_ = false;
  bool lost_track_ = false;
};

}  // namespace judge::helper
