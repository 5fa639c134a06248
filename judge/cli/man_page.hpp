// The parts of templates/judge.1 that come from the command table, in roff.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace judge {

std::string man_commands(const std::vector<Command>& commands);
std::string man_parameters(const std::vector<Parameter>& parameters);

}  // namespace judge
