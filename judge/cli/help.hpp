#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace judge {

// "judge submit FILE [OPTIONS]".
std::string usage_of(const Command& command);

std::string general_help(const std::vector<Command>& commands);
std::string help_of(const Command& command);

}  // namespace judge
