#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

struct GitRun {
  bool succeeded = false;
  std::string complaint;  // the line that says why it failed
};

// It has no terminal, so it asks for no password. Throws UserError when git is not installed.
GitRun run_git(std::vector<std::string> arguments);

}  // namespace judge
