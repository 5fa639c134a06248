#pragma once

#include <cstdint>
#include <functional>

#include "result/result.hpp"

namespace judge {

enum class Stage : std::uint8_t {
  compiling,
  generating,
  timing,
  trying_samples,
  testing,
  sanitizing
};

// "Compiling".
Message activity_of(Stage stage);

// Hears of work as it goes on: from any thread, but never from two at once.
struct Progress {
  // `total` is 0 for a stage that has no steps.
  std::function<void(Stage stage, std::size_t done, std::size_t total)> on_stage =
      [](Stage, std::size_t, std::size_t) {};
  // For each test that will be in the Result, in order. May be null.
  std::function<void(const TestResult&)> on_test;

  std::function<void(std::size_t done, std::size_t total)> of(Stage stage) const {
    return [this, stage](std::size_t done, std::size_t total) { on_stage(stage, done, total); };
  }
};

}  // namespace judge
