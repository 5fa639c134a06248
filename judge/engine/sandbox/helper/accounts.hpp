#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <memory>

#include "engine/sandbox/helper/confinement.hpp"

namespace judge::helper {

struct Reading {
  Duration cpu_time{};
  std::uint64_t peak_memory_bytes = 0;
  bool out_of_memory = false;
};

// Limits and measures the CPU time, memory and tasks of a run. Its calls come from the same three
// processes as those of a Confinement.
class Accounts {
 public:
  virtual ~Accounts() = default;

  // In the supervisor. `input` is the program's standard input, which stays open for the run.
  virtual void open(const Limits& limits, int input) = 0;
  // In the program; false, with errno, on failure.
  virtual bool join() noexcept = 0;
  // In the supervisor, while the program runs.
  virtual Duration poll_interval() const = 0;
  virtual Reading read(pid_t program) = 0;
  // In the supervisor, once every process has been reaped.
  virtual Reading read_final() = 0;
  // In the helper, after the result has been sent.
  virtual void close() = 0;
};

// To be made before the helper leaves the host's root.
std::unique_ptr<Accounts> account_by_cgroup_v2();
std::unique_ptr<Accounts> account_by_cgroup_v1();

// Polls /proc, and asks the kernel for the totals at the end.
std::unique_ptr<Accounts> account_by_measuring(const Confinement& confinement,
                                               const protocol::Setup& setup, bool user_is_private);

}  // namespace judge::helper
