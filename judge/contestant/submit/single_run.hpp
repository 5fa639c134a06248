#pragma once

#include "engine/grading/engine.hpp"
#include "engine/toolchain/compiler.hpp"
#include "engine/toolchain/source.hpp"
#include "result/progress.hpp"
#include "result/result.hpp"

namespace judge {

// One run of a program whose output nobody checks.
struct SingleRun {
  Result result;  // AC means only that it ended well
  RunResult run;  // meaningless after a compile error
  Blob input;
};

// Reads `input_file`, or else standard input, but only once the source has compiled.
// `problem` may be null; one that is given adds its include/ files.
SingleRun run_once(Engine& engine, const Source& source, const Problem* problem,
                   const Limits& limits, const UniqueFd& input_file, ProgressLine& progress);

// Sets the result's diagnosis after a crash. That takes seconds, so print the run first.
void diagnose(Engine& engine, const Source& source, SingleRun& single, ProgressLine& progress);

}  // namespace judge
