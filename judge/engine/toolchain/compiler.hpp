#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/sandbox/sandbox.hpp"
#include "engine/toolchain/cache.hpp"
#include "engine/toolchain/program.hpp"
#include "engine/toolchain/source.hpp"
#include "result/note.hpp"

namespace judge {

struct Build {
  std::optional<Program> program;  // none for a compile error
  std::string log;                 // the compiler's errors and warnings; not yet printable()
  Duration time{};                 // what this call took
  bool cached = false;
  bool precompiled_header = false;  // whether this call compiled with one
  std::vector<Message> hints;       // one line each, for a compile error
  std::vector<Note> notes;          // one line each, to show with any verdict
};

// Passing one of these is a compile error that names it.
struct CompileLimits {
  Duration cpu_time = std::chrono::seconds(30);
  std::uint64_t memory_bytes = 2048 * kMiB;
  std::uint64_t program_bytes = 64 * kMiB;
  // Arrays with initial values are in the program's file, so it may be large enough for this much
  // of them: the memory limit of its runs, where that is known.
  std::uint64_t data_bytes = 1024 * kMiB;
  std::uint64_t log_bytes = 1 * kMiB;
};

// Compiles in the sandbox, through the cache. Safe to share between threads. A missing compiler
// is a SystemError, never a compile error.
class Compiler {
 public:
  Compiler(Sandbox& sandbox, const Cache& cache, const CompileLimits& limits = {});
  ~Compiler();

  // Uses a precompiled header if there is one, and waits for none to be made but testlib's.
  Build build(const Source& source);
  Build build(const Source& source, const CompileLimits& limits);

  // build(), but once in this process for a source that many callers need, with a cache or without.
  // A failure is not remembered.
  Build build_shared(const Source& source);

  // The Program::key that build() would give, without compiling: enough to look up cached results.
  std::string key_of(const Source& source);

  // For a batch, before its builds: makes now the headers that enough of the sources still to be
  // compiled share for the wait to pay.
  void prepare_headers(const std::vector<Source>& sources);

  // For a server, between its builds: makes one header that builds have lacked several times.
  void build_recurring_header();

  // Starts a detached process that makes the first header that a build lacked since the last call.
  // Call it once the verdict is out. JUDGE_PRECOMPILE=0 turns this and the two above off.
  void start_header_builder();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// The detached process is `judge __precompile ARGUMENTS...`; main() returns what this returns.
inline constexpr std::string_view kHeaderBuilderCommand = "__precompile";
int run_header_builder(const std::vector<std::string>& arguments);

}  // namespace judge
