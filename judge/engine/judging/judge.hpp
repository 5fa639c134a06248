#pragma once

// The second half of the way from a problem to a verdict; prepare.hpp is the first.

#include "engine/grading/grader.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/toolchain/source.hpp"
#include "result/result.hpp"

namespace judge {

// How to go about it. None of this can turn a rejected program into an accepted one.
struct JudgingPolicy {
  bool run_all = false;  // rather than stop at the first failure that settles the verdict
  // Runs each test once more with sanitizers. One in which they find a fault is RTE.
  bool sanitize = false;
  std::size_t lanes = 0;  // 0 for all of the engine's
  // Of the same source. It saves a compile, unless the problem adds files of its own.
  const Build* earlier_build = nullptr;
};

// Compiles the source as the problem wants it, and runs the tests. Throws UserError when a program
// of the problem does not compile, and SystemError when the source's compiler is missing.
Result judge(Engine& engine, const ReadyProblem& problem, const Source& source,
             const JudgingPolicy& policy = {}, const Progress& progress = {});

// The last step of judge(), for a command that chooses the tests itself or takes their results from
// the cache. `build` is null when there was no need to compile.
Result result_of(Engine& engine, const ReadyProblem& problem, const Source& source,
                 const Build* build, Grade grade);

// What compiling alone tells: CE, or else AC on no tests of no problem.
Result result_of(Engine& engine, const Source& source, const Build& build);

}  // namespace judge
