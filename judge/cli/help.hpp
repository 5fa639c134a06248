#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "result/translator.hpp"

namespace judge {

// "judge submit FILE [OPTIONS]".
std::string usage_of(const Command& command);

std::string general_help(const std::vector<Command>& commands, const Translator& words);
std::string help_of(const Command& command, const Translator& words);

}  // namespace judge
