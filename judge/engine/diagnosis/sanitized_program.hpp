// A C or C++ source, built with sanitizers and the standard library's own checks.
#pragma once

#include <optional>

#include "engine/judging/diagnose.hpp"

namespace judge {

// The language must have `sanitize` flags.
Build build_sanitized(Engine& engine, const Source& source);

struct SanitizedRun {
  std::optional<CrashCause> fault;
  bool finished = false;  // whether it ran to its end, so that no fault means that there is none
  Blob output;
};

// Repeats the `ordinary` run, under limits that allow for the sanitizers' cost. `runner` has what
// build_sanitized() made of `source`.
SanitizedRun run_sanitized(Runner& runner, const Source& source, const FailedRun& ordinary);

}  // namespace judge
