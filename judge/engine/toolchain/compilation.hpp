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
  std::vector<std::string> dependencies;  // see take_dependencies()
  // False when a limit, a crash or a missing file decided the result, so that another try may
  // differ.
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

// Whether a failure with that log may be the machine's doing, so that it must not be remembered.
bool may_be_transient(std::string_view log);

// Whether the artifacts keep to the limit on a program's size.
bool fits(const FileSet& artifacts, const CompileLimits& limits);

// Compiles with the header and the fast linker, and again without them after a failure in which
// they may have had a part. It also tries again as the language's `retries` and `quiet_flags` say,
// and with room for large data. Throws SystemError when the toolchain or the machine fails.
Compilation compile(Sandbox& sandbox, const CompileJob& job);

}  // namespace judge
