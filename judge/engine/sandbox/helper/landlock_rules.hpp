#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/unique_fd.hpp"
#include "engine/sandbox/helper/host_view.hpp"

namespace judge::helper {

// The files that a program may open. All others are refused, though it can tell that they exist.
class LandlockRules {
 public:
  // Throws when the kernel has no Landlock.
  static int kernel_version();
  static bool can_confine_signals();

  explicit LandlockRules(const HostView& view);

  void allow_reading(const std::string& path);

  // Binds this process, which also gets its own part of /proc and all rights to the current folder.
  // False, with errno, on failure.
  bool enforce() const noexcept;

 private:
  struct Rule {
    UniqueFd place;
    std::uint64_t rights;
  };

  void allow(const std::string& path, std::uint64_t rights);
  void allow_reading_around(const std::string& path, const std::vector<std::string>& hidden);

  std::vector<Rule> rules_;
};

}  // namespace judge::helper
