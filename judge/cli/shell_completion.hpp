// The parts of templates/judge.bash and templates/judge.zsh that come from the command table.
//
// A value is completed from its parameter's `choices`, else by what the help calls it: FILE, INPUT
// and PATH are files, DIR is a folder, and PROBLEM is a problem.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace judge {

// Each gives one branch of a `case` for each command.
std::string bash_commands(const std::vector<Command>& commands);
std::string zsh_commands(const std::vector<Command>& commands);

// The items of an array for _describe.
std::string zsh_summaries(const std::vector<Command>& commands);

}  // namespace judge
