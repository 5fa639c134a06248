#pragma once

// Tells which problem a source solves, for a call that does not name one.

#include <functional>
#include <variant>

#include "contestant/identify/clues.hpp"
#include "engine/judging/prepared_problems.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {

struct Found {
  ProblemLocation problem;
  FoundBy found_by = FoundBy::user;
};
// These problems' samples fit equally well. There may be none.
struct Tie {
  std::vector<std::shared_ptr<const ReadyProblem>> problems;
};
// The file is named for a problem that judge lacks.
struct Unknown {
  std::string id;
  Message ways_to_get;
};
// Nothing names the problem, and no samples could be tried.
struct DoesNotCompile {};

struct Identity {
  std::variant<Found, Tie, Unknown, DoesNotCompile> match;
  std::optional<Build> build;  // if it took one

  const Build* earlier_build() const { return build ? &*build : nullptr; }
};

// Safe to share between threads.
class Identifier {
 public:
  // Samples are judged under the call's limits and comparison.
  Identifier(Engine& engine, const Overrides& overrides);

  // By the file's place, name and comments; failing those, by the samples that the source passes.
  Identity identify(const fs::path& file, const Source& source, std::size_t lanes = 0,
                    const Progress& progress = {});

 private:
  Tie best_by_samples(const Program& program, std::size_t lanes, const Progress& progress);

  Engine& engine_;
  PreparedProblems samples_;
};

// Null for a source that does not compile. Throws UserError for a Tie and for Unknown.
const Found* require_problem(const Identity& identity, const Source& source);

// "(found by the file's name)"; empty when the user named it.
Message describe(FoundBy found_by);

}  // namespace judge
