#pragma once

#include <cstddef>
#include <mutex>
#include <optional>

#include "engine/grading/run_gate.hpp"
#include "engine/problem/catalogue.hpp"
#include "engine/problem/problem.hpp"
#include "engine/sandbox/sandbox.hpp"
#include "engine/toolchain/cache.hpp"
#include "engine/toolchain/compiler.hpp"
#include "engine/toolchain/language.hpp"
#include "engine/toolchain/library.hpp"

namespace judge {

struct EngineOptions {
  std::size_t jobs = 0;  // 0 means one for each core
  bool use_cache = true;
  std::optional<Isolation> isolation;
  fs::path root;          // the workspace; empty for the nearest one
  fs::path cache_folder;  // empty for Cache::default_folder()
};

// All that it takes to find problems, and to build and run programs. It starts no process until a
// program is built or run. The cache, the workspace and every known problem are hidden from the
// sandbox. Safe to share between threads.
class Engine {
 public:
  // Throws UserError for a root that is no workspace.
  explicit Engine(const EngineOptions& options = {});

  std::size_t jobs() const { return jobs_; }
  const Catalogue& catalogue() const { return catalogue_; }
  const Cache& cache() const { return cache_; }
  Sandbox& sandbox() { return sandbox_; }
  Compiler& compiler() { return compiler_; }
  RunGate& run_gate() { return run_gate_; }
  const Languages& languages();
  // For the user's own generator and reference. Set it before any thread starts.
  Library& library() { return library_; }

  // load_problem(), after hiding the problem's folders from the sandbox.
  Problem load(const ProblemLocation& location);

 private:
  void hide(const ProblemLocation& location);

  std::size_t jobs_;
  Catalogue catalogue_;
  Cache cache_;
  Sandbox sandbox_;
  Compiler compiler_;
  RunGate run_gate_;
  Library library_;
  std::mutex languages_mutex_;
  std::optional<Languages> languages_;
};

}  // namespace judge
