#pragma once

#include <vector>

#include "cli/command.hpp"

namespace judge {

// All of main(), for judge and for judge-server: it runs the command, and reports its failure.
int run_program(int argc, char** argv, std::vector<Command> (*commands)());

}  // namespace judge
