#pragma once

#include <chrono>
#include <thread>

namespace judge::testing {

// Whether `condition` comes true in time. The default patience outlasts a very busy machine.
template <typename Condition>
bool eventually(const Condition& condition,
                std::chrono::seconds patience = std::chrono::seconds(120)) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

}  // namespace judge::testing
