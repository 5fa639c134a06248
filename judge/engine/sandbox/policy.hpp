#pragma once

#include <cstdint>

namespace judge {

enum class Policy : std::uint8_t {
  // Solutions, generators and validators. Where no cgroup can account for child processes, they
  // get threads alone.
  solution,
  // Compilers and build scripts, which may also start processes, lock files and change modes.
  tool,
};

}  // namespace judge
