#pragma once

namespace judge {

// Sees to it that a version 2 cgroup above this process lets helpers make cgroups with the memory
// and pids controllers. It may move this process, and never moves another. Only the first call
// does the work, and it should come before any child process is started.
//
// Throws a SystemError that names the obstacle.
void obtain_delegated_cgroup();

}  // namespace judge
