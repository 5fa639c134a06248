#pragma once

#include <string>
#include <vector>

#include "sandbox/sandbox.hpp"
#include "toolchain/language.hpp"

namespace judge {

// A language's tools, as they are installed on this machine.
struct Toolchain {
  fs::path tool;
  std::vector<fs::path> mounts;
  std::string fast_linker;  // empty unless it is installed
  // Changes when the tools do. It is made of files' sizes and dates: no process is started.
  std::string identity;
};

// Throws MissingTool, with the package to install, when the language's tool is not on PATH.
Toolchain find_toolchain(const Language& language);

// "install it, ...": the fix for a toolchain that is missing or incomplete.
std::string installation_advice(const Language& language);

// The language's variables, and a PATH on which the tool finds its companions.
std::vector<std::string> tool_environment(const Language& language, const fs::path& tool);

}  // namespace judge
