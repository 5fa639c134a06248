#pragma once

#include <vector>

#include "base/unique_fd.hpp"
#include "engine/sandbox/helper/cell.hpp"

namespace judge::helper {

struct Launched {
  pid_t pid;
  std::uint64_t stack_bytes;  // less than was asked for where a hard limit forbids more
};

// Starts the program of a run, with `streams` as its descriptors 0 to 2, and returns after its
// exec.
Launched launch(const Cell& cell, const protocol::Run& run, const std::vector<UniqueFd>& streams);

}  // namespace judge::helper
