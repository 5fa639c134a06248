// The reference, the generator and the checker that a user keeps with an added problem.
#pragma once

#include <map>
#include <string>

#include "engine/grading/engine.hpp"
#include "engine/problem/judge_settings.hpp"

namespace judge {

class OwnPrograms {
 public:
  // Any may be empty.
  struct Paths {
    fs::path reference, generator, checker;
  };

  OwnPrograms() = default;
  // Reads them, with the headers that they include. Throws UserError for one that does not compile.
  // `problem` may lend its testlib.h.
  OwnPrograms(Engine& engine, const Paths& paths, const std::optional<ProblemLocation>& problem);

  bool empty() const { return files_.empty(); }
  // Puts copies in the problem's folder, in place of earlier ones, and names them in `settings`.
  void write(const fs::path& folder, JudgeSettings& settings) const;

 private:
  std::map<std::string, FileSet> files_;  // by their folder
  JudgeSettings settings_;
};

// How the references fail the first of the problem's tests that they do not pass; else empty.
Message doubt_about_programs(Engine& engine, const Problem& problem);

}  // namespace judge
