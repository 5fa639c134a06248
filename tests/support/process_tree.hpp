#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace judge::testing {

struct LiveProcess {
  pid_t pid = 0;
  std::string name;
};

// From now on a descendant whose parent ends becomes our child, so `live_descendants` still sees
// it.
void adopt_orphans();

// All that this process started, directly or not, and that is still running.
std::vector<LiveProcess> live_descendants();

// Kills them all, and collects the dead.
void end_descendants();

}  // namespace judge::testing
