#pragma once

#include <string>
#include <vector>

#include "engine/grading/engine.hpp"
#include "engine/toolchain/library.hpp"

namespace judge {

struct LibraryOptions {
  std::vector<fs::path> folders;
  std::string problem;                // as the call names it; may be empty
  std::vector<fs::path> submissions;  // of a class, which must not get each other's files
};

// A library that withholds every file of a problem, and the cache. Throws UserError for a path that
// is no folder.
Library own_library(Engine& engine, LibraryOptions options);

}  // namespace judge
