#pragma once

// A C or C++ source, built with sanitizers and the standard library's own checks.

#include <optional>

#include "engine/toolchain/runner_pool.hpp"
#include "engine/toolchain/source.hpp"
#include "result/crash_cause.hpp"

namespace judge {

// The source to compile in its place. The language must have `sanitize` flags.
Source with_sanitizers(const Source& source);
// For telling only whether a run on a large input is clean: it is optimised, has no debug mode,
// and stops at an overflow too.
Source with_quick_sanitizers(const Source& source);

// A run of the ordinary build.
struct OrdinaryRun {
  Usage usage;
  Limits limits;
  Blob input;
  Blob errors;
};

struct SanitizedRun {
  std::optional<CrashCause> fault;
  bool finished = false;  // whether it ran to its end, so that no fault means that there is none
};

// Each lane may have a thread of its own.
class SanitizedProgram {
 public:
  // `program` is what with_sanitizers(source) compiled to.
  SanitizedProgram(Sandbox& sandbox, Program program, Source source, std::size_t lanes)
      : source_(std::move(source)), runners_(sandbox, std::move(program), lanes) {}

  // Repeats the run, under limits that allow for the sanitizers' cost.
  SanitizedRun repeat(const OrdinaryRun& ordinary, std::size_t lane);
  void release(std::size_t lane) { runners_.release(lane); }

 private:
  Source source_;
  RunnerPool runners_;
};

}  // namespace judge
