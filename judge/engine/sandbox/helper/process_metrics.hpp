// What /proc says about a live process. One that has just gone reads as zero.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <span>

#include "base/units.hpp"

namespace judge::helper {

// Its own, and that of the children that it has reaped.
Duration cpu_time_of(pid_t pid);

struct Memory {
  std::uint64_t private_bytes = 0;  // with page tables
  std::uint64_t mapped_bytes = 0;   // of files
};

Memory memory_of(pid_t pid);

// In the order in which one thread's state outweighs another's.
enum class Activity : std::uint8_t { asleep, on_disk, runnable };

struct Threads {
  Activity activity = Activity::asleep;
  std::uint64_t sleeps = 0;  // changes whenever one has run; incomplete when one is runnable
};

Threads threads_of(std::span<const pid_t> processes);

// Whether any thread waits in a call that reads, writes or polls a descriptor. True where the
// kernel does not tell.
bool may_wait_for_streams(std::span<const pid_t> processes);

}  // namespace judge::helper
