#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "engine/sandbox/sandbox.hpp"
#include "engine/toolchain/language.hpp"

namespace judge {

// What a source compiled to. Copies share the files' bytes.
struct Program {
  LanguagePtr language;
  FileSet files;
  std::string main_file;
  std::string entry;  // as in Source
  // A hash of all that decides how the program behaves: sources, commands and toolchain. It does
  // not depend on where the sources were, or on the cache.
  std::string key;

  // The language's tool on this machine, and the host folders that a run needs to see.
  fs::path tool;
  fs::path runtime;
  std::vector<fs::path> mounts;
  std::string locale_folder;  // among `files`; empty unless it has locales of its own
  FileSet work_files;         // for each run's working folder
};

// Runs one program, any number of times, in a sandbox of its own. For one thread at a time.
class Runner {
 public:
  Runner(Sandbox& sandbox, const Program& program);

  // As SandboxProcess::run(), but `request.arguments` holds only what follows the program's name. A
  // program that dies because an allocation was refused ends as Ending::memory_limit.
  RunResult run(RunRequest request, const std::stop_token& stop = {});

  const std::string& work_folder() const { return process_.work_folder(); }

 private:
  Program program_;
  SandboxProcess process_;
};

}  // namespace judge
