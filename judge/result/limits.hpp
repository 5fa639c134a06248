#pragma once

#include <cstdint>

#include "base/units.hpp"

namespace judge {

// What one run may use, over all its processes together.
struct Limits {
  Duration cpu_time = std::chrono::seconds(2);
  // Zero means twice the CPU time and one second. Waits for a core, for judge and for the other
  // party of a dialogue are not counted.
  Duration wall_time{};
  // Also the size of the stack. Files in the working folder count towards it.
  std::uint64_t memory_bytes = 128 << 20;
  // Replaces the memory limit as the size of the stack, for runtimes that size threads by it.
  std::uint64_t stack_bytes = 0;
  // Standard output and standard error together.
  std::uint64_t output_bytes = 8 << 20;
  // The size of the working folder, beyond the files that the request puts there.
  std::uint64_t scratch_bytes = 32 << 20;
  // Processes and threads.
  std::uint32_t tasks = 128;
  // Whether the files that it writes count as output, and not as memory. Runner sees to that.
  bool files_are_output = false;
};

// How a run ended. A limit that was passed wins over the exit code or signal that came with it.
enum class Ending : std::uint8_t {
  exited,
  signalled,
  cpu_limit,
  wall_limit,
  memory_limit,
  output_limit,
  cancelled,
};

// What a run did and used.
struct Usage {
  Ending ending = Ending::exited;
  int exit_code = 0;  // meaningful when `signal` is 0
  int signal = 0;     // SIGKILL for a run that the sandbox stopped
  // A run is stopped at 1.1 times its CPU limit, so that a near miss can be told from a clear one.
  Duration cpu_time{};
  Duration wall_time{};
  std::uint64_t memory_bytes = 0;  // the peak
  Duration core_wait{};            // roughly how long it was ready to run with no core free

  bool succeeded() const { return ending == Ending::exited && exit_code == 0; }
};

}  // namespace judge
