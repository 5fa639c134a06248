// What /proc says about a live process. One that has just gone reads as zero.
#pragma once

#include <sys/types.h>

#include <cstdint>

#include "base/units.hpp"

namespace judge::helper {

// Its own, and that of the children that it has reaped.
Duration cpu_time_of(pid_t pid);

struct Memory {
  std::uint64_t private_bytes = 0;  // with page tables
  std::uint64_t mapped_bytes = 0;   // of files
};

Memory memory_of(pid_t pid);

// The longest that any of its threads has been ready to run with no core free.
Duration core_wait_of(pid_t pid);

}  // namespace judge::helper
