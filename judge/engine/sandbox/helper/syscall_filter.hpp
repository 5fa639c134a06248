#pragma once

#include <linux/filter.h>

#include <vector>

#include "base/unique_fd.hpp"
#include "engine/sandbox/isolation.hpp"
#include "engine/sandbox/policy.hpp"

namespace judge::helper {

// A seccomp deny-list. A denied call fails with an error, since libraries try new calls and fall
// back to old ones; only a call made for another architecture kills.
class SyscallFilter {
 public:
  // `signals_are_confined` when something else keeps them from the host's processes.
  SyscallFilter(Isolation level, Policy policy, bool signals_are_confined = true);

  // Binds this process and all that it starts. False, with errno, on failure.
  bool load() noexcept;

  // The same for the landlock level, whose filter names the program's pid. The calls that make and
  // remove nameless files wait for an answer on `listener`, unless that is left empty.
  bool load_in_program(UniqueFd& listener) noexcept;

 private:
  long install(unsigned flags) noexcept;

  std::vector<sock_filter> program_;
  std::vector<std::size_t> own_pid_places_;
};

}  // namespace judge::helper
