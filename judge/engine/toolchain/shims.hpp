// Version managers put stand-ins on PATH, which cannot run in the sandbox. The tool behind one is
// found from the manager's own settings. Nothing is run, and a project's version file is not read,
// since a submission could bring one.
#pragma once

#include "base/files.hpp"

namespace judge {

// The tool that `program` stands for, or `program` itself when it is no stand-in. Empty when the
// stand-in leads to no tool of its own, and the search should go on along PATH.
fs::path tool_behind(const fs::path& program);

}  // namespace judge
