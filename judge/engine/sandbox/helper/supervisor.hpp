#pragma once

#include <vector>

#include "engine/sandbox/channel.hpp"
#include "engine/sandbox/helper/cell.hpp"

namespace judge::helper {

// Carries out one run in a new process, which receives the run's files, starts and watches the
// program, and sends the files that were asked for.
protocol::Result supervise(const Cell& cell, const protocol::Channel& channel,
                           const protocol::Run& run, const std::vector<UniqueFd>& streams);

}  // namespace judge::helper
