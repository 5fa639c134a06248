#pragma once

#include <string>
#include <vector>

#include "base/message.hpp"
#include "engine/sandbox/sandbox.hpp"
#include "engine/toolchain/language.hpp"

namespace judge {

// A language's tools, as they are installed on this machine.
struct Toolchain {
  fs::path tool;
  fs::path runtime;  // empty unless the language has one
  std::vector<fs::path> mounts;
  std::string fast_linker;  // empty unless it is installed
  // Changes when the tools do, or the user's `needs`. It is made of files' sizes and dates: no
  // process is started.
  std::string identity;
};

// The first on PATH that a program in that sandbox can use. Throws MissingTool, with the reason and
// the package to install, when there is none.
Toolchain find_toolchain(const Language& language, Sandbox& sandbox);

// "install it, ...": the fix for a toolchain that is missing or incomplete.
Message installation_advice(const Language& language);

// The language's variables, and a PATH on which the tool finds its companions.
std::vector<std::string> tool_environment(const Language& language, const Toolchain& toolchain);

}  // namespace judge
