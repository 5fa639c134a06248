#pragma once

#include <optional>
#include <string>

#include "engine/toolchain/compiler.hpp"
#include "engine/toolchain/precompiled_header.hpp"

namespace judge {

// What came of running the compiler on a source.
struct Compilation {
  std::optional<FileSet> artifacts;  // none for a compile error
  std::string log;
  // False when a limit or a crash decided the result, so that another try may differ.
  bool repeatable = true;
  bool used_header = false;
};

struct CompileJob {
  const Source& source;
  const Toolchain& toolchain;
  const CompileLimits& limits;
  // Both or neither.
  const PrecompiledHeader* header = nullptr;
  fs::path header_file;
  FileSet warm_up_files;
};

// Compiles with the header and the fast linker, and again without them after a failure in which
// they may have had a part. Throws SystemError when it is the toolchain or the machine that fails.
Compilation compile(Sandbox& sandbox, const CompileJob& job);

}  // namespace judge
