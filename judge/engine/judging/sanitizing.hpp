#pragma once

#include <optional>

#include "engine/diagnosis/sanitized_program.hpp"
#include "engine/grading/solution_build.hpp"
#include "result/result.hpp"

namespace judge {

// What --sanitize adds to one judging: the second build, and a note of what it could not check.
class Sanitizing {
 public:
  // Compiles. Throws MissingTool when the sanitizers are not installed.
  Sanitizing(Engine& engine, const Problem& problem, const SolutionBuild& solution,
             std::size_t lanes);

  // Null when sanitizers can do nothing for this source or this problem.
  SanitizedProgram* program() { return program_ ? &*program_ : nullptr; }
  void add_note(Result& result) const;

 private:
  std::optional<SanitizedProgram> program_;
  Message obstacle_;
};

}  // namespace judge
