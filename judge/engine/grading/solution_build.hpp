#pragma once

#include <optional>
#include <string>

#include "engine/grading/engine.hpp"

namespace judge {

// A solution as a problem has it compiled: with its include/ files, and under its limits.
class SolutionBuild {
 public:
  // Throws UserError for a file that is too large. `memory_bytes` is the limit of its runs, where
  // a call has changed that.
  SolutionBuild(Source source, const Problem& problem,
                std::optional<std::uint64_t> memory_bytes = {});
  // For no problem.
  SolutionBuild(Source source, std::uint64_t memory_bytes);

  const Source& source() const { return source_; }
  const CompileLimits& compile_limits() const { return limits_; }
  // Covers all that the program's behaviour depends on. Compiles nothing.
  std::string key(Engine& engine) const;
  // `earlier` is taken in place of compiling, if it is a build of the very same sources.
  Build build(Engine& engine, const Build* earlier = nullptr) const;
  Build build_with_sanitizers(Engine& engine) const;

 private:
  Source source_;
  Message refusal_;  // why it is a compile error whatever it says
  CompileLimits limits_;
};

}  // namespace judge
