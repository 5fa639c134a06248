#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/isolation.hpp"
#include "sandbox/policy.hpp"

namespace judge::helper {

// A seccomp deny-list. A denied call fails with an error, since libraries try new calls and fall
// back to old ones; only a call made for another architecture kills.
class SyscallFilter {
 public:
  SyscallFilter(Isolation level, Policy policy);

  // Binds this process and all that it starts. False, with errno, on failure.
  bool load() noexcept;

 private:
  std::vector<sock_filter> program_;
};

}  // namespace judge::helper
