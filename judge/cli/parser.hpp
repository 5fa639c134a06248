#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace judge {

struct ParsedCall {
  const Command* command = nullptr;  // null when `reply` is all that was asked for
  Arguments arguments;
  std::string reply;  // to --help or --version
};

// `words` are those after the program's name. Help is in `language`. Throws UserError.
ParsedCall parse_call(const std::vector<std::string>& words, const std::vector<Command>& commands,
                      std::string_view language = "en");

}  // namespace judge
