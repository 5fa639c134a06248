// Ctrl-C and its kin become an exception, so that every destructor runs before judge exits.
#pragma once

#include "base/units.hpp"

namespace judge {

// Not a std::exception, so that no handler for failures mistakes it for one.
struct Interrupted {
  int signal;
};

// Catches SIGINT, SIGTERM and SIGHUP, and ignores SIGPIPE and SIGXFSZ. A second signal ends the
// process at once.
void install_signal_handlers();

void throw_if_interrupted();

// Sleeps, and throws Interrupted as soon as judge is told to stop.
void pause_for(Duration time);

// A descriptor that becomes readable on interruption, for poll(); -1 without the handlers.
int interrupt_fd();

}  // namespace judge
