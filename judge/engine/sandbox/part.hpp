#pragma once

#include <cstdint>

namespace judge {

// A program's part in a dialogue, where each one's output is the other's input.
enum class Part : std::uint8_t { alone, solution, interactor };

}  // namespace judge
