#pragma once

#include "engine/sandbox/channel.hpp"
#include "engine/sandbox/helper/cell.hpp"
#include "engine/sandbox/helper/own_time.hpp"

namespace judge::helper {

// Follows a program until it exits, passes a limit or is cancelled. Then kills and reaps every
// process of the run. Called by the program's parent, with SIGCHLD blocked.
Usage watch(const Cell& cell, const protocol::Channel& channel, const Limits& limits, pid_t program,
            Clock::time_point start, OwnTime& own_time);

}  // namespace judge::helper
