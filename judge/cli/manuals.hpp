// Two commands that are not in the help, behind the man page and the shell completions:
//
//   judge internal-fill TEMPLATE OUTPUT     the build fills in each file of templates/
//   judge internal-names problems [ROOT]    a completion asks what can be named here
//   judge internal-names languages
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace judge {

// Returns false, having done nothing, when `words` are no such call.
bool run_manuals_command(const std::vector<std::string>& words,
                         const std::vector<Command>& commands);

std::string fill_template(std::string_view text, const std::vector<Command>& commands);

}  // namespace judge
