#pragma once

#include <string>
#include <string_view>

#include "base/unique_fd.hpp"

namespace judge::helper {

// The folder of the cgroup that this process is in, in the version 1 hierarchy of `controller`.
std::string own_cgroup_folder(std::string_view controller);

// The nearest version 2 cgroup, from this process's own upwards, that passes the memory and pids
// controllers on. judge has seen to it that there is one; see sandbox/cgroup_delegation.hpp.
std::string delegated_cgroup_folder();

// This helper's cgroup below a parent. It is reached through descriptors, which go on working
// after the helper has left the host's root.
class Cgroup {
 public:
  // Also removes the cgroups there of helpers that were killed.
  explicit Cgroup(const std::string& parent_folder);
  Cgroup(const Cgroup&) = delete;
  ~Cgroup() { remove(); }

  void create();
  void remove();

  bool has(const std::string& file) const;
  UniqueFd open(const std::string& file, int flags) const;
  std::string read(const std::string& file) const;
  void write(const std::string& file, std::string_view text) const;
  bool try_write(const std::string& file, std::string_view text) const;

 private:
  std::string parent_folder_;
  UniqueFd parent_;
  std::string name_;
  UniqueFd folder_;
};

}  // namespace judge::helper
