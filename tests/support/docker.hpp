#pragma once

namespace judge::testing {

// Takes from this process, and all that it starts, the system calls and the capabilities that a
// container lacks under Docker's defaults. False on failure.
bool restrict_as_docker_does(bool without_landlock);

}  // namespace judge::testing
