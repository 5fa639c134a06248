#pragma once

#include <string>

#include "engine/grading/engine.hpp"

namespace judge {

// A solution as a problem has it compiled: with its include/ files, and under its limits.
class SolutionBuild {
 public:
  SolutionBuild(Source source, const Problem& problem);

  const Source& source() const { return source_; }
  // Covers all that the program's behaviour depends on. Compiles nothing.
  std::string key(Engine& engine) const;
  Build build(Engine& engine) const;

 private:
  Source source_;
  std::string refusal_;  // why it is a compile error whatever it says
  FileSet work_files_;
  CompileLimits limits_;
};

}  // namespace judge
