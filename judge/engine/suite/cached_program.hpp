#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "engine/grading/engine.hpp"
#include "engine/grading/package_tool.hpp"
#include "engine/toolchain/runner_pool.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {

struct CachedRun : RunResult {
  std::string key;  // covers the program and the request
  bool from_cache = false;
};

enum class Reuse : std::uint8_t { allowed, never };

// A generator, validator or reference, whose results are kept in the cache. It is compiled, and a
// sandbox is started, only for a run that is not there. Each lane may have a thread of its own.
class CachedProgram {
 public:
  // Only a run that ends with one of `normal_exits` is kept: any other may have been bad luck.
  CachedProgram(Engine& engine, Source source, std::vector<int> normal_exits,
                const CompileLimits& compile_limits = {});

  const std::string& name() const { return source_.name; }
  const std::string& key() const { return key_; }
  const Language& language() const { return *source_.language; }

  // Compiles now, unless the cache shows that this source has compiled before. Like run(), it
  // throws UserError for a compile error.
  void prepare();

  // With Reuse::never, the cache is neither read nor written.
  CachedRun run(const RunRequest& request, std::size_t lane, Reuse reuse = Reuse::allowed);
  bool ended_normally(const Usage& usage) const;

  // For a run that is never cached.
  Runner& runner(std::size_t lane) { return compiled().at(lane); }

  // Closes that lane's sandbox.
  void release(std::size_t lane);

 private:
  RunnerPool& compiled();
  std::string key_of(const RunRequest& request) const;

  Engine& engine_;
  Source source_;
  std::vector<int> normal_exits_;
  CompileLimits compile_limits_;
  std::string key_;
  std::mutex build_mutex_;
  std::optional<Build> build_;
  std::optional<RunnerPool> runners_;
};

}  // namespace judge
